import { POINTS } from '../../charts/palette';
import type { Mark } from '../../charts/scatter';
import type { TextEntry } from '../../engine/texts-types';
import { textWords } from '../../messages/text';
import type { TextWorkspace } from '../../state/text-workspace';
import { mapPanel } from '../map-panel';
import type { Page } from '../page';
import { hasName, quote } from './search';

const DOCUMENTS = 0;

const nameOf = (entry: TextEntry) => (hasName(entry) ? entry.label : entry.opening);

function marks(page: Page, { extra, points, axes }: TextWorkspace): Mark[] {
  const mark = (entry: TextEntry, kind: Mark['kind']): Mark => ({
    kind,
    name: nameOf(entry),
    x: points.rows.x[entry.index] ?? 0,
    y: points.rows.y[entry.index] ?? 0,
    on: { series: DOCUMENTS, index: entry.index },
  });
  const [x = 0, y = 0] = axes.map((layer) => extra.position[layer]);
  const query: Mark = { x, y, name: textWords(page.words).yourQuery, kind: 'you', ray: true };
  return [
    ...(extra.wordMatches.length > 0 ? [query] : []),
    ...(extra.selected ? [mark(extra.selected, 'selected')] : []),
    ...extra.matches.map((match) => mark(match, 'listed')),
  ];
}

export function documentsMap(page: Page, workspace: TextWorkspace) {
  const t = textWords(page.words);
  const { points, axes, extra, result } = workspace;
  const colours = POINTS[page.theme];
  return mapPanel(page, {
    name: 'map',
    title: t.map,
    lead: extra.selected ? quote(extra.selected) : t.mapLead,
    picture: {
      series: [{ ...points.rows, shape: 'dot', colours: [colours.rows], named: 10 }],
      marks: marks(page, workspace),
      subject: workspace.pointsKey,
      namesOf: async (_, indexes) => (await workspace.documents(indexes)).map(nameOf),
      pick: ({ index }) => workspace.select('rows', index),
    },
    keys: [
      { text: t.documents, colour: colours.rows, shape: 'dot' },
      { text: t.found, colour: 'var(--accent)', shape: 'dot' },
    ],
    axes: {
      layers: axes,
      count: result.singularValues.length,
      choose: (layers) => workspace.change({ axes: layers }),
    },
  });
}
