// The built-in lessons. A mode adds its own as `<mode>/<name>.json`, beside its `<mode>/live.ts`.
import { MODES, type ModeName } from '../state/settings';
import { byHand } from './by-hand';
import type { Lesson } from './format';
import { everyMode, joined, type Live } from './live';

const files = import.meta.glob<Lesson>('./*/*.json', { eager: true, import: 'default' });
const lives = import.meta.glob<Live>('./*/live.ts', { import: 'live' });

/** In the order of the modes. A number at the start of a file's name only orders it. */
export const BUILT_IN = new Map(
  MODES.flatMap((mode) =>
    Object.entries(files)
      .filter(([path]) => path.startsWith(`./${mode}/`))
      .map(([path, lesson]) => [path.replace(/^.*\/(\d+-)?|\.json$/g, ''), lesson] as const),
  ),
);

export async function liveOf(mode: ModeName): Promise<Live> {
  return joined(everyMode, byHand, await lives[`./${mode}/live.ts`]?.());
}
