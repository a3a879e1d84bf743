import type { TextWorkspace } from '../../state/text-workspace';
import { type Live, nth } from '../live';

const beyondWords = ({ extra }: TextWorkspace) =>
  extra.matches.filter(({ shared }) => shared.length === 0);

export const live: Live<TextWorkspace> = {
  values: {
    documents: ({ result }) => result.sizes.rows,
    terms: ({ result }) => result.sizes.columns,
    k: (workspace) => workspace.k,
    layerCount: ({ result }) => result.singularValues.length,
    sigma: ({ result, view }, layer) => nth(result.singularValues, layer || String(view.k)),
    kept: ({ result, view }, k) => result.spectrum.squaresKept[k ? Number(k) : view.k],
    high: ({ extra }, layer) => nth(extra.terms, layer)?.high[0]?.term,
    low: ({ extra }, layer) => nth(extra.terms, layer)?.low[0]?.term,
    usualQuery: (_, __, page) => page.opened?.source.defaults?.query,
    best: ({ extra }, rank) => nth(extra.matches, rank)?.opening,
    wordMatches: ({ extra }) => extra.wordMatches.length,
    beyondWords: (workspace) => beyondWords(workspace).length,
    beyond: (workspace, rank) => nth(beyondWords(workspace), rank)?.opening,
  },
  controls: ['search', 'query', 'terms', 'map'],
  settled: ({ view, extra, k }, page) => view.k === k && extra.query === (page.current.query ?? ''),
};
