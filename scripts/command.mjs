#!/usr/bin/env node
// `npx strata-svd`. It runs as lib/command/command.js, with its server bundled in.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serve } from './serve.mjs';

const site = fileURLToPath(new URL(/* @vite-ignore */ '../../dist', import.meta.url));
const USAGE = `Usage: strata-svd [--port NUMBER]

Serves Strata to this computer alone, on port 5173 or, if that is taken, on any.
To publish it, copy this folder to a static host: ${site}`;

try {
  const options = { port: { type: 'string' }, help: { type: 'boolean', short: 'h' } };
  const { port = process.env.PORT ?? '5173', help } = parseArgs({ options }).values;
  if (!/^\d+$/.test(port) || port > 65_535) {
    throw new Error(`The port must be a whole number up to 65535, not "${port}".`);
  }
  if (help) console.log(USAGE);
  else {
    const { address } = await serve(site, Number(port));
    console.log(`Strata is running at ${address} (Ctrl+C stops it)`);
  }
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exitCode = 1;
}
