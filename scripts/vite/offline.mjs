// The whole product as one script: inside dist/strata-offline.html, and inside pages that users export.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { root } from '../run.mjs';

const wholeScriptFile = join(root, 'build/whole-script.js');

/** For `classicChunks`. */
export async function emitOfflinePage(site) {
  const { module } = await runnerImport(join(root, 'web/export/offline-page.ts'), { root });
  const script = module.wholeScript(site);
  writeFileSync(wholeScriptFile, script);
  const source = module.offlinePage(script).join('');
  this.emitFile({ type: 'asset', fileName: 'strata-offline.html', source });
}

/** A bundler's own chunks cannot be read back, so its element carries the site's, to load on demand. */
export const carriedScript = {
  name: 'carried-script',
  resolveId: (id) => (id === 'virtual:whole-script' ? `\0${id}` : null),
  load: (id) =>
    id === '\0virtual:whole-script'
      ? `export default ${JSON.stringify(readFileSync(wholeScriptFile, 'utf8'))};`
      : null,
};
