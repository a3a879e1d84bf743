import type { Lsa } from '../../engine/texts';
import type { Side } from '../../engine/view-types';
import { layerRows, spectrumRows } from '../../export/layers';
import type { Offer } from '../../export/offer';
import { textWords } from '../../messages/text';
import type { TextWorkspace } from '../../state/text-workspace';
import type { Page } from '../page';

const MOST_MATCHES = 1000;

async function matches(result: Lsa, query: string, k: number) {
  const { matches, wordMatches } = await result.search(query, { k, count: MOST_MATCHES });
  return [
    ['matched_by', 'rank', 'document', 'cosine', 'shared_words', 'opening'],
    ...Object.entries({ layers: matches, words: wordMatches }).flatMap(([by, found]) =>
      found.map(({ label, cosine, shared, opening }, rank) => [
        by,
        rank + 1,
        label,
        cosine,
        shared.join(' '),
        opening,
      ]),
    ),
  ];
}

export function textExports(page: Page, { result, k, extra }: TextWorkspace): Offer[] {
  const t = textWords(page.words).exports;
  const coordinates = (side: Side) =>
    layerRows(result.sizes[side], k, (part) => result.coordinates(side, k, part));
  const found = {
    name: 'matches.csv',
    title: t.matches,
    rows: () => matches(result, extra.query, k),
  };
  return [
    ...(extra.wordMatches.length > 0 ? [found] : []),
    { name: 'documents.csv', title: t.documents, rows: () => coordinates('rows') },
    { name: 'terms.csv', title: t.terms, rows: () => coordinates('columns') },
    { name: 'spectrum.csv', title: t.spectrum, rows: () => spectrumRows(result) },
  ];
}
