import type { Format } from '../format';
import { rich, strong } from '../rich';

export const text = (f: Format) => {
  const documents = (count: number) => f.count(count, 'document', 'documents');
  const layers = (k: number) => f.count(k, 'layer', 'layers');
  return {
    summary: (count: number, terms: number) =>
      `${documents(count)}, ${f.count(terms, 'distinct word', 'distinct words')}.`,
    splitBy: { lines: 'Each line is a document.', files: 'Each file is a document.' },
    working: 'Finding the layers of the documents',
    commonWords: 'Common words',
    keepAll: 'keep all',
    leaveOut: (share: number) => `drop above ${f.percent(share)}`,
    commonHint: 'Drops the words that are in more than this share of the documents, such as “the”.',
    layersHint: 'Up to 200. A small collection always has all its layers.',

    spectrum: (k: number, share: number) =>
      rich`With ${layers(k)}, ${strong(f.percent(share))} of Σσ² is kept. Few layers match by topic, and many by exact words.`,

    search: 'Search',
    query: 'Search the documents',
    prompt: 'Type a few words, or click a term in a layer.',
    noLayers: 'With no layer, only word matching finds anything.',
    notReached: (k: number) => `The first ${layers(k)} say nothing of this query. Raise k.`,
    unknown: (words: string[]) =>
      `Not among the words kept: ${f.list(words.map((word) => `“${word}”`))}.`,
    beyondWords: (count: number, all: number) =>
      rich`${strong(`${count} of the best ${all}`)} ${f.plural(count, 'shares', 'share')} no word with the query, so word matching misses ${f.plural(count, 'it', 'them')}.`,
    sameWords: 'Every document that the layers find shares a word with the query.',
    byLayers: (k: number) => `By ${layers(k)}`,
    byWords: 'By matching words',
    noSharedWord: 'no word in common',
    cosine: 'Cosine',
    document: 'Document',
    sharedWords: 'Words in common',

    terms: 'Terms of each layer',
    termsLead: 'A layer gathers words that are used together, and sets them against others.',
    notKept: 'not kept',
    layer: 'Layer',
    term: 'Term',
    coordinate: 'Coordinate',

    map: 'Map of documents',
    mapLead: 'Documents that lie in the same direction use related words. Click one to read it.',
    documents: 'documents',
    found: 'found by the layers',
    yourQuery: 'Your query',

    exports: {
      documents: 'The documents’ coordinates',
      terms: 'The terms’ coordinates',
      matches: 'The results of the search',
      spectrum: 'The singular values',
    },
  };
};
