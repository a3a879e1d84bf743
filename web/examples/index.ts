import type { ModeName } from '../state/settings';
import type { Source } from '../state/workspace';
import { mediaExamples } from './media';
import { shopCsv } from './shop';

export interface Example extends Pick<Source, 'mode' | 'defaults' | 'reading' | 'lang'> {
  files(): Promise<File[]>;
}

export const csvFile = (name: string, text: string) => new File([text], name, { type: 'text/csv' });

const examples = {
  shop: { mode: 'ratings', files: async () => [csvFile('notes_produits.csv', shopCsv())] },
  'six-products': {
    mode: 'ratings',
    defaults: { centre: 'none', holdout: 0, k: 2 },
    files: async () => [
      csvFile('six-products.csv', (await import('./six-products.csv?raw')).default),
    ],
  },
  cuisines: {
    mode: 'ratings',
    files: async () => [csvFile('cuisines.csv', (await import('./cuisines.csv?raw')).default)],
  },
  ...mediaExamples,
  penguins: {
    mode: 'table',
    files: async () => [csvFile('penguins.csv', (await import('./penguins.csv?raw')).default)],
  },
  climate: {
    mode: 'table',
    files: async () => [csvFile('climate.csv', (await import('./tables')).climateCsv())],
  },
  commutes: {
    mode: 'counts',
    files: async () => [csvFile('commutes.csv', (await import('./tables')).commutesCsv())],
  },
  vineyards: {
    mode: 'two-tables',
    defaults: { prepare: 'scaled' },
    async files() {
      const [weather, tasting] = (await import('./tables')).vineyardCsvs();
      return [csvFile('weather.csv', weather), csvFile('tasting.csv', tasting)];
    },
  },
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof examples;

/** Each mode opens on its first. Their titles and credits are in the messages. */
export const EXAMPLES: Record<ExampleName, Example> = examples;

export function exampleNames(mode?: ModeName): ExampleName[] {
  return (Object.keys(EXAMPLES) as ExampleName[]).filter(
    (name) => !mode || EXAMPLES[name].mode === mode,
  );
}

/** An example's version in a language, where it has one. */
export function inLanguage(name: string, lang: string): string {
  return `${name}-${lang}` in EXAMPLES ? `${name}-${lang}` : name;
}
