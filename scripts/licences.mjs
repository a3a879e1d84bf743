// Gathers the licence texts of everything that the built files contain.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.mjs';
import { emscriptenFolder } from './toolchain.mjs';

const BUNDLED = [
  'chardet',
  'comlink',
  'd3-array',
  'd3-interpolate',
  'd3-scale',
  'fflate',
  'lit',
  'read-excel-file',
  'sirv',
];
const OF_EMSCRIPTEN = {
  Emscripten: 'LICENSE',
  musl: 'system/lib/libc/musl/COPYRIGHT',
  'libc++': 'system/lib/libcxx/LICENSE.TXT',
};

const read = (...path) => readFileSync(join(...path), 'utf8');

function packageLicences() {
  const names = new Set(BUNDLED);
  const licences = [];
  // A set's iterator also visits what is added on the way.
  for (const name of names) {
    const folder = join(root, 'node_modules', name);
    const { dependencies = {}, license } = JSON.parse(read(folder, 'package.json'));
    for (const needed of Object.keys(dependencies)) names.add(needed);
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    licences.push([name, file ? read(folder, file) : license]);
  }
  return licences;
}

export function writeLicences() {
  const licences = [
    ['Strata', `${read(root, 'LICENSE')}\n${read(root, 'NOTICE.md')}`],
    ...Object.entries(OF_EMSCRIPTEN).map(([name, file]) => [name, read(emscriptenFolder(), file)]),
    ...packageLicences(),
  ];
  const text = licences.map(([name, licence]) => `===== ${name} =====\n\n${licence.trim()}\n`);
  writeFileSync(join(root, 'dist/licences.txt'), text.join('\n'));
}
