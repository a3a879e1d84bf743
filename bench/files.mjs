// The ratings files of a run, and what a peer needs to know to read them.
import { closeSync, openSync, readSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { root } from '../scripts/run.mjs';
import { generateRatings } from './generate.mjs';

export const scratch = join(root, 'build/bench');

const generated = new Map();

function describe(path, name, millions) {
  const head = Buffer.alloc(4096);
  const descriptor = openSync(path);
  const [line] = head.toString('utf8', 0, readSync(descriptor, head)).split(/\r?\n/);
  closeSync(descriptor);
  const separator = ['::', '\t', ';'].find((candidate) => line.includes(candidate)) ?? ',';
  return {
    path,
    name,
    millions,
    separator,
    header: Number.isNaN(Number(line.split(separator)[2])),
  };
}

function generate(millions, seed) {
  const path = join(scratch, `ratings-${millions}.csv`);
  if (!generated.has(path)) {
    writeFileSync(path, generateRatings({ count: Math.round(millions * 1e6), seed }));
    generated.set(path, describe(path, `${millions} million`, millions));
  }
  return generated.get(path);
}

/** `[{ path, name, millions, separator, header }]`. Only a generated file has `millions`. */
export function ratingsFiles({ paths = [], sizes, seed }, defaultSizes) {
  const typedIn = process.env.INIT_CWD ?? '.';
  return [
    ...paths.map((path) => describe(resolve(typedIn, path), basename(path))),
    ...(sizes ?? (paths.length > 0 ? [] : defaultSizes)).map((size) => generate(size, seed)),
  ];
}
