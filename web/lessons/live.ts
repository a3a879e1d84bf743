// What a lesson can read and change in the page. Each mode has its own in `<mode>/live.ts`.
import { SETTING_NAMES, type SettingName } from '../state/settings';
import type { Workspace } from '../state/workspace';
import type { Page } from '../views/page';

/** Null or undefined while it is unknown. */
export type Value = number | string | boolean | null | undefined;

/** A part of the page's state that is no setting, and that a step may `set`. */
export interface Switch<Open> {
  accepts(given: unknown): boolean;
  /** Null puts it back as it starts. */
  set(workspace: Open, given: unknown, page: Page): void;
}

export interface Live<Open extends Workspace = Workspace> {
  /** For `{name}`. `part` is what follows the dot in `{name.part}`, or is empty. */
  values: Record<string, (workspace: Open, part: string, page: Page) => Value>;
  switches?: Record<string, Switch<Open>>;
  /** The `data-control` names that a step may highlight, beside those of every mode. */
  controls: string[];
  /** False while the values still answer earlier settings. Tasks are not judged until then. */
  settled?(workspace: Open, page: Page): boolean;
}

export const onOff = <Open>(
  set: (workspace: Open, on: boolean, page: Page) => void,
): Switch<Open> => ({
  accepts: (given) => typeof given === 'boolean',
  set: (workspace, given, page) => set(workspace, given === true, page),
});

/** The item that a part such as the 1 of `{sigma.1}` names, counting from 1. */
export const nth = <T>(items: ArrayLike<T> | undefined, part: string): T | undefined =>
  items?.[Number(part || 1) - 1];

/** A step opens data with `example`, and the language and colours are the learner's to choose. */
const NOT_FOR_LESSONS: SettingName[] = ['src', 'example', 'mode', 'lesson', 'lang', 'theme'];
export const LESSON_SETTINGS = SETTING_NAMES.filter((name) => !NOT_FOR_LESSONS.includes(name));

export const isSetting = (name: string): name is SettingName =>
  LESSON_SETTINGS.includes(name as SettingName);

export const everyMode: Live = {
  values: {
    ...Object.fromEntries(
      SETTING_NAMES.map((name) => [
        name,
        (_: Workspace, __: string, { current }: Page) => {
          const value = current[name];
          return Array.isArray(value) ? value.join() : (value ?? null);
        },
      ]),
    ),
    k: ({ drawn }, _, page) => page.current.k ?? drawn?.k,
    ownFile: (_, __, page) => page.opened?.source.origin === 'user',
  },
  controls: ['slider', 'file', 'examples', 'modes', 'settings', 'numbers', 'zoom'],
};

/** A later one's names take the place of an earlier one's. */
export function joined(...parts: (Live | undefined)[]): Live {
  const lives = parts.filter((live) => live !== undefined);
  return {
    values: Object.assign({}, ...lives.map((live) => live.values)),
    switches: Object.assign(Object.create(null), ...lives.map((live) => live.switches)),
    controls: lives.flatMap((live) => live.controls),
    settled: (...state) => lives.every((live) => live.settled?.(...state) ?? true),
  };
}

/** `{start.rmse}` is `{rmse}` as it was when the step began. */
export const START = 'start';

/** Splits `sigma.1` into the value's name and its part. */
export function splitPath(path: string): [name: string, part: string] {
  const [name = '', ...part] = path.split('.');
  return [name, part.join('.')];
}
