// Turns a bundle's chunks into classic scripts that load one another with script tags. Unlike modules,
// those need no CORS headers, so they work from another origin, from disk and in a sandboxed frame.
import { posix } from 'node:path';
import { runInNewContext } from 'node:vm';

/** Makes a script UTF-8, whatever its server and its page say. */
const BYTE_ORDER_MARK = '\ufeff';

/**
 * Runs in the page, and starts the first of `names`. `chunks` holds those that came with it, and stays
 * private: only parts, whose names are hashes, meet those of another copy in `strataChunks`.
 */
function runtime(names, chunks) {
  const script = document.currentScript ?? document.querySelector('script[src*="strata.js"]');
  const site = { address: script?.src, names, chunks, runtime };
  const modules = {};
  const require = (name) => {
    if (!modules[name]) {
      modules[name] = { exports: {} };
      chunks[name].run(modules[name], modules[name].exports, require, load, site);
    }
    return modules[name].exports;
  };
  const addScript = (name) =>
    new Promise((onload, reject) => {
      const src = new URL(name, site.address).href;
      const onerror = () => reject(new Error(`could not load ${src}`));
      const { nonce } = script;
      document.head.append(
        Object.assign(document.createElement('script'), { src, onload, onerror, nonce }),
      );
    });
  site.fetch = async (name, seen = new Set()) => {
    if (seen.has(name)) return;
    seen.add(name);
    if (!chunks[name]) await addScript(name);
    chunks[name] ??= globalThis.strataChunks[name];
    await Promise.all(chunks[name].needs.map((needed) => site.fetch(needed, seen)));
  };
  const load = (name) => site.fetch(name).then(() => require(name));
  if (!customElements.get('strata-svd')) load(names[0]);
}

function definitionOf({ code, fileName, imports, dynamicImports }, names) {
  const nameOf = (path) => JSON.stringify(posix.join(posix.dirname(fileName), path));
  const body = code
    .replace(/\brequire\(["'`](\.[^"'`]+\.js)["'`]\)/g, (_, path) => `require(${nameOf(path)})`)
    .replace(/Promise\.resolve\(\)\.then\(\(\)=>require\(("[^"]+")\)\)/g, 'strataLoad($1)');
  for (const lazy of dynamicImports) {
    if (names.includes(lazy) && lazy !== fileName && !body.includes(`strataLoad("${lazy}")`)) {
      throw new Error(`${fileName} imports ${lazy} in a form that this plugin does not know.`);
    }
  }
  return `{needs:${JSON.stringify(imports)},run:function(module,exports,require,strataLoad,strataSite){"use strict";${body}\n}}`;
}

/** `onSite` gets what the page knows as `strataSite` once it has fetched every chunk. */
export const classicChunks = (onSite) => ({
  name: 'classic-chunks',
  enforce: 'post',
  async generateBundle(_, files) {
    const all = Object.values(files)
      .filter(({ type }) => type === 'chunk')
      .sort((one, other) => other.isEntry - one.isEntry);
    const names = all.map(({ fileName }) => fileName);
    const chunks = {};
    for (const chunk of all) {
      const name = JSON.stringify(chunk.fileName);
      const definition = definitionOf(chunk, names);
      chunks[chunk.fileName] = runInNewContext(`(${definition})`);
      chunk.code = chunk.isEntry
        ? `${BYTE_ORDER_MARK}(${runtime})(${JSON.stringify(names)},{${name}:${definition}});`
        : `${BYTE_ORDER_MARK}(globalThis.strataChunks??={})[${name}]=${definition};`;
    }
    await onSite.call(this, { names, chunks, runtime });
  },
});
