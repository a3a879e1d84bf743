// The settings in the fragment of a URL.
import { strataError } from '../engine/errors';
import type { App } from './app';
import { parseSettings, type Settings, settingTexts } from './settings';

/** The format of links. A link without `v` is read as this one. */
const VERSION = 1;
/** Browsers limit how often the address may change. */
const PAUSE_MS = 150;

export function fragmentOf(settings: Settings): string {
  const texts = settingTexts(settings);
  return texts.length > 0 ? `#${new URLSearchParams([...texts, ['v', String(VERSION)]])}` : '';
}

export function readFragment(fragment: string, onFault: (fault: unknown) => void): Settings {
  const keys = new URLSearchParams(fragment.slice(1));
  const version = Number(keys.get('v'));
  if (version > VERSION) onFault(strataError('newer-format', version, VERSION));
  return parseSettings((name) => keys.get(name), onFault);
}

/** Keeps the page's address and the settings in step, until `signal` aborts. */
export function followAddress(app: App, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout>;
  const write = () => {
    const fragment = fragmentOf(app.shareable);
    if (signal.aborted || !app.opened || fragment === location.hash) return;
    try {
      history.replaceState(null, '', `${location.href.split('#')[0]}${fragment}`);
    } catch {
      // A sandboxed frame may not change its address.
    }
  };
  const schedule = () => {
    clearTimeout(timer);
    timer = setTimeout(write, PAUSE_MS);
  };
  const read = () => app.set(readFragment(location.hash, (fault) => app.fail(fault)));
  app.addEventListener('change', schedule, { signal });
  addEventListener('hashchange', read, { signal });
}
