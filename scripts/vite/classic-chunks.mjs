// Turns a bundle's chunks into classic scripts that load one another with script tags. Unlike modules,
// those need no CORS headers, so they work from another origin, from disk and in a sandboxed frame.
import { posix } from 'node:path';

/** Runs in the page. It starts `strata.js`, and gives each chunk its `require` and `load`. */
function runtime() {
  const script = document.currentScript ?? document.querySelector('script[src*="strata.js"]');
  const base = script?.src;
  globalThis.strataChunks ??= {};
  const chunks = globalThis.strataChunks;
  const modules = {};
  const require = (name) => {
    if (!modules[name]) {
      modules[name] = { exports: {} };
      chunks[name].run(modules[name], modules[name].exports, require, load, fetchChunk);
    }
    return modules[name].exports;
  };
  const addScript = (name) =>
    new Promise((onload, reject) => {
      const src = new URL(name, base).href;
      const onerror = () => reject(new Error(`could not load ${src}`));
      document.head.append(
        Object.assign(document.createElement('script'), {
          src,
          onload,
          onerror,
          nonce: script.nonce,
        }),
      );
    });
  const fetchChunk = async (name) => {
    if (!chunks[name]) await addScript(name);
    await Promise.all(chunks[name].needs.filter((needed) => !chunks[needed]).map(fetchChunk));
  };
  const load = (name) => fetchChunk(name).then(() => require(name));
  return load;
}

export const classicChunks = {
  name: 'classic-chunks',
  enforce: 'post',
  generateBundle(_, files) {
    for (const chunk of Object.values(files).filter(({ type }) => type === 'chunk')) {
      const nameOf = (path) => JSON.stringify(posix.join(posix.dirname(chunk.fileName), path));
      const code = chunk.code
        .replace(/\brequire\(["'`](\.[^"'`]+\.js)["'`]\)/g, (_, path) => `require(${nameOf(path)})`)
        .replace(/Promise\.resolve\(\)\.then\(\(\)=>require\(("[^"]+")\)\)/g, 'strataLoad($1)');
      for (const lazy of chunk.dynamicImports) {
        if (lazy in files && lazy !== chunk.fileName && !code.includes(`strataLoad("${lazy}")`)) {
          this.error(`${chunk.fileName} imports ${lazy} in a form that this plugin does not know.`);
        }
      }
      const name = JSON.stringify(chunk.fileName);
      chunk.code =
        `(globalThis.strataChunks??={})[${name}]={needs:${JSON.stringify(chunk.imports)},` +
        `run:function(module,exports,require,strataLoad,strataFetch){"use strict";${code}\n}};` +
        (chunk.isEntry ? `(${runtime})()(${name});` : '');
    }
  },
};
