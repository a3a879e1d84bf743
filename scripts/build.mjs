// Sets everything up, and writes dist/ and lib/. `node scripts/build.mjs nodeLibrary` makes one bundle.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from './cmake.mjs';
import { writeLicences } from './licences.mjs';
import { announce, root } from './run.mjs';
import { installPackages } from './toolchain.mjs';

// npm runs `prepare` just after it has installed the packages itself.
const installed =
  process.env.npm_lifecycle_event === 'prepare' && existsSync(join(root, 'node_modules/vite'));
if (!installed) installPackages();
compile('wasm', ['core']);

// Embind types a string as all that it would accept for one, but we pass and get only strings.
const declarations = join(root, 'build/wasm/core.d.cts');
const generated = readFileSync(declarations, 'utf8');
writeFileSync(declarations, generated.replace(/(type EmbindString =).*/, '$1 string;'));

const { build } = await import('vite');
const bundles = await import('./vite/configs.mjs');
const asked = process.argv.slice(2);
for (const name of asked.length > 0
  ? asked
  : ['nodeLibrary', 'site', 'browserLibrary', 'command']) {
  announce(`Bundling ${name}`);
  await build(bundles[name]);
}
if (asked.length === 0) {
  writeLicences();
  announce('Checking and writing the types');
  (await import('./types.mjs')).writeTypes();
}
