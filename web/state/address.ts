// The settings in the fragment of a URL, and the browser's history.
import { strataError } from '../engine/errors';
import type { App, Place } from './app';
import { namesOtherData, parseSettings, type Settings, settingTexts, without } from './settings';
import { sourceOf } from './sources';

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

/** What one entry of the browser's history shows. */
interface Entry {
  settings: Settings;
  /** Those that its address holds. */
  shareable: Settings;
  source?: Place['source'] | undefined;
  customLesson?: unknown;
}

/** A lesson starts again whenever it is visited, so its entry keeps the page as the lesson found it. */
function entryOf(app: App, last: Entry | undefined): Entry {
  const { settings, shareable, customLesson, opened, postponed } = app;
  if (!last || !app.inLesson)
    return { settings, shareable, customLesson, source: (opened ?? postponed)?.source };
  const { lesson, lang, theme } = settings;
  return {
    settings: { ...last.settings, lesson, lang, theme },
    shareable: { ...last.shareable, lesson, lang, theme },
    customLesson,
    source: last.source,
  };
}

const lessonOf = ({ settings, customLesson }: Entry) => settings.lesson ?? customLesson;

const dataOf = ({ source }: Entry) => (typeof source === 'object' ? source : undefined);

/** Other data, another mode or a lesson is a place to come back from, and another setting is not. */
function isElsewhere(from: Entry, to: Entry): boolean {
  if (lessonOf(from) !== lessonOf(to)) return true;
  const [before, now] = [dataOf(from), dataOf(to)];
  return !!before && (before.files !== now?.files || before.mode !== now.mode);
}

/** Keeps the page's address and history in step with the settings, until `signal` aborts. */
export function followAddress(app: App, signal: AbortSignal): void {
  /** By their `history.state`. The user's files are kept here, and never in the history. */
  const entries = new Map<unknown, Entry>();
  let key = Math.random();
  let travels = 0;
  let timer: ReturnType<typeof setTimeout>;

  const write = (how: 'pushState' | 'replaceState' = 'replaceState') => {
    const fragment = fragmentOf(entries.get(key)?.shareable ?? {});
    if (signal.aborted || !app.opened || (key === history.state && fragment === location.hash))
      return;
    try {
      history[how](key, '', `${location.href.split('#')[0]}${fragment}`);
    } catch {
      // A sandboxed frame may not change its address.
    }
  };

  const follow = () => {
    if (!app.started || travels > 0) return;
    const last = entries.get(key);
    const entry = entryOf(app, last);
    // In a frame, Back belongs to the page around it.
    const moved = last && isElsewhere(last, entry) && parent === window;
    if (moved) {
      write();
      key = Math.random();
    }
    entries.set(key, entry);
    clearTimeout(timer);
    if (moved) write('pushState');
    else timer = setTimeout(write, PAUSE_MS);
  };

  const typed = (): Entry => {
    const settings = readFragment(location.hash, (fault) => app.fail(fault));
    const source = namesOtherData(settings, app.settings) ? undefined : app.opened?.source;
    return { settings, shareable: settings, source };
  };

  const travel = async () => {
    clearTimeout(timer);
    key = history.state ?? Math.random();
    const entry = entries.get(key) ?? typed();
    const settings = { ...without(), ...entry.settings };
    const source = entry.source ?? ((signal: AbortSignal) => sourceOf(settings, signal));
    travels++;
    await app.visit({ settings, source }, entry.customLesson);
    travels--;
    if (travels > 0) return;
    // If its data failed to open, the entry now stands for what is still open.
    entries.set(key, entryOf(app, entry));
    follow();
  };

  app.addEventListener('change', follow, { signal });
  addEventListener('popstate', travel, { signal });
}
