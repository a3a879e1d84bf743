// The one table of settings. It gives the element's attributes and the keys of the page's URL.
import { checkChoice, checkInteger, checkNumber } from '../engine/checks';
import { CENTRES, type Loose, METHODS, SPLITS } from '../engine/model-types';
import { LANGUAGES, type Language } from '../messages';

export const MODES = ['ratings', 'table', 'counts', 'text', 'image', 'two-tables'] as const;
export type ModeName = (typeof MODES)[number];

interface Setting<T> {
  /** Throws a StrataError that names the setting. */
  parse(name: string, text: string): T;
  /** Belongs to the open data, so other data starts without it. */
  ofData?: boolean;
  /** Quotes the data, so it stays out of links when the data is the user's own. */
  quotesData?: boolean;
}

const text: Setting<string> = { parse: (_, value) => value };
const names: Setting<string[]> = { parse: (_, value) => value.split(/[\s,]+/).filter(Boolean) };

function choice<T extends string>(choices: readonly T[]): Setting<T> {
  return { parse: (name, value) => checkChoice(name, value.trim().toLowerCase() as T, choices) };
}

function numeric(check: typeof checkNumber, least: number, most: number): Setting<number> {
  return {
    parse(name, value) {
      const number = Number(value.replace(',', '.'));
      // The message then quotes what was typed.
      return check(name, Number.isNaN(number) ? (value as never) : number, least, most);
    },
  };
}

const language = choice(Object.keys(LANGUAGES) as Language[]);

export const SETTINGS = {
  src: text,
  example: text,
  mode: choice(MODES),
  method: choice(METHODS),
  centre: choice(CENTRES),
  k: { ...numeric(checkInteger, 0, 10_000), ofData: true },
  layers: numeric(checkInteger, 1, 200),
  holdout: numeric(checkNumber, 0, 0.9),
  seed: numeric(checkInteger, 0, 2 ** 32 - 1),
  split: choice(SPLITS),
  liked: { ...numeric(checkNumber, -1e15, 1e15), ofData: true },
  sort: choice(['score', 'rating'] as const),
  customer: { ...text, ofData: true, quotesData: true },
  product: { ...text, ofData: true, quotesData: true },
  query: { ...text, ofData: true, quotesData: true },
  common: { ...numeric(checkNumber, 0, 1), ofData: true },
  noise: { ...numeric(checkNumber, 0, 255), ofData: true },
  prepare: { ...choice(['scaled', 'centred', 'raw'] as const), ofData: true },
  direction: { ...choice(['rows', 'columns'] as const), ofData: true },
  columns: { ...text, ofData: true, quotesData: true },
  colour: { ...text, ofData: true, quotesData: true },
  views: names,
  hide: names,
  lesson: text,
  // `lang` is also HTML's own attribute, where "zh-CN" is usual.
  lang: { parse: (name: string, value: string) => language.parse(name, value.split('-')[0] ?? '') },
  theme: choice(['auto', 'light', 'dark'] as const),
} satisfies Record<string, Setting<unknown>>;

export type SettingName = keyof typeof SETTINGS;

/** A setting that is absent is chosen for the user. */
export type Settings = Loose<{
  [Name in SettingName]: ReturnType<(typeof SETTINGS)[Name]['parse']>;
}>;

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

/** Unsets every setting that has `trait`, or with none every setting. */
export function without(trait?: 'ofData' | 'quotesData'): Settings {
  const table: Record<SettingName, Setting<unknown>> = SETTINGS;
  return Object.fromEntries(
    SETTING_NAMES.filter((name) => !trait || table[name][trait]).map((name) => [name, undefined]),
  );
}

/** Reads the settings in `names`. One that is missing or faulty is unset. */
export function parseSettings(
  textOf: (name: SettingName) => string | null,
  onFault: (fault: unknown) => void,
  names = SETTING_NAMES,
): Settings {
  const parse = (name: SettingName) => {
    const value = textOf(name);
    try {
      return value ? SETTINGS[name].parse(name, value) : undefined;
    } catch (fault) {
      onFault(fault);
      return undefined;
    }
  };
  return Object.fromEntries(names.map((name) => [name, parse(name)]));
}

/** The settings that are set, as attributes or as the keys of a URL. */
export function settingTexts(settings: Settings): [SettingName, string][] {
  return SETTING_NAMES.filter((name) => settings[name] !== undefined).map((name) => [
    name,
    String(settings[name]),
  ]);
}

/** Those of `settings` that are set. */
export function whereSet(settings: Settings): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

/** Whether `patch` would change which data is open. */
export const namesOtherData = (patch: Settings, settings: Settings): boolean =>
  (['src', 'example', 'mode'] as const).some(
    (name) => name in patch && patch[name] !== settings[name],
  );
