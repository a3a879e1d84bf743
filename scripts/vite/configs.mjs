// The bundles: the library for Node and for bundlers, the site, and the command.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../run.mjs';
import { classicChunks } from './classic-chunks.mjs';
import { carriedScript, emitOfflinePage } from './offline.mjs';

const coreWasm = () => readFileSync(join(root, 'build/wasm/core.wasm'));

const packedCore = {
  name: 'packed-core',
  resolveId: (id) => (id === 'virtual:core-wasm' ? `\0${id}` : null),
  load: (id) =>
    id === '\0virtual:core-wasm'
      ? `export default '${gzipSync(coreWasm(), { level: 9 }).toString('base64')}';`
      : null,
};

const coreBeside = {
  name: 'core-beside',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'core.wasm', source: coreWasm() });
  },
};

export function bundle(host, plugins, build, site = 'classic') {
  return {
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [packedCore, ...plugins],
    resolve: {
      alias: {
        '#core': join(root, 'build/wasm/core.cjs'),
        '#host': join(root, `web/engine/host/${host}.ts`),
        '#site': join(root, `web/export/site/${site}.ts`),
      },
    },
    worker: { format: 'iife' },
    build: { target: 'es2022', chunkSizeWarningLimit: 1000, ...build },
  };
}

export const nodeLibrary = {
  ...bundle('node', [coreBeside], { outDir: 'lib/node', ssr: 'web/engine/index.ts' }),
  ssr: { noExternal: true },
};

export const site = {
  ...bundle('browser', [classicChunks(emitOfflinePage)], {
    lib: { entry: 'web/element.ts', formats: ['cjs'] },
    rolldownOptions: {
      // All that the first screen needs then comes in one download.
      preserveEntrySignatures: 'allow-extension',
      // So that the parts of the library that only another mode uses load with that mode.
      treeshake: { moduleSideEffects: (id) => !id.includes('/web/engine/') },
      output: {
        entryFileNames: 'strata.js',
        chunkFileNames: 'parts/[name]-[hash].js',
      },
    },
  }),
  publicDir: 'public',
};

/** It needs `site` built first. */
export const browserLibrary = bundle(
  'browser',
  [carriedScript],
  {
    outDir: 'lib/browser',
    lib: { entry: { index: 'web/engine/index.ts', element: 'web/element.ts' }, formats: ['es'] },
  },
  'bundled',
);

export const command = {
  ...bundle('node', [], { outDir: 'lib/command', ssr: 'scripts/command.mjs' }),
  ssr: { noExternal: true },
};
