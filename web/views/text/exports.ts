import type { Lsa } from '../../engine/texts';
import type { Side } from '../../engine/view-types';
import type { Offer } from '../../export/offer';
import { textWords } from '../../messages/text';
import type { TextWorkspace } from '../../state/text-workspace';
import type { Page } from '../page';

const BATCH = 2000;
const MOST_MATCHES = 1000;

async function* coordinates(result: Lsa, side: Side, k: number) {
  const layers = Array.from({ length: k }, (_, layer) => `layer_${layer + 1}`);
  yield [side === 'rows' ? 'document' : 'term', ...layers];
  for (let first = 0; first < result.sizes[side]; first += BATCH) {
    const { labels, values } = await result.coordinates(side, k, { first, count: BATCH });
    yield* labels.map((label, row) => [label, ...(values[row] ?? [])]);
  }
}

async function* matches(result: Lsa, query: string, k: number) {
  const { matches, wordMatches } = await result.search(query, { k, count: MOST_MATCHES });
  yield ['matched_by', 'rank', 'document', 'cosine', 'shared_words', 'opening'];
  for (const [by, found] of Object.entries({ layers: matches, words: wordMatches })) {
    for (const [rank, { label, cosine, shared, opening }] of found.entries()) {
      yield [by, rank + 1, label, cosine, shared.join(' '), opening];
    }
  }
}

export function textExports(page: Page, { result, k, extra }: TextWorkspace): Offer[] {
  const t = textWords(page.words).exports;
  const { weights, squaresKept } = result.spectrum;
  const found = {
    name: 'matches.csv',
    title: t.matches,
    rows: () => matches(result, extra.query, k),
  };
  return [
    ...(extra.wordMatches.length > 0 ? [found] : []),
    { name: 'documents.csv', title: t.documents, rows: () => coordinates(result, 'rows', k) },
    { name: 'terms.csv', title: t.terms, rows: () => coordinates(result, 'columns', k) },
    {
      name: 'spectrum.csv',
      title: t.spectrum,
      rows: () => [
        ['k', 'sigma', 'squares_kept'],
        ...Array.from(weights, (weight, layer) => [layer + 1, weight, squaresKept[layer + 1]]),
      ],
    },
  ];
}
