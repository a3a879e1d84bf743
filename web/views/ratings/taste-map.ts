import { POINTS } from '../../charts/palette';
import type { Mark } from '../../charts/scatter';
import type { Side } from '../../engine/view-types';
import type { RatingsWorkspace } from '../../state/ratings-workspace';
import { mapPanel } from '../map-panel';
import type { Page } from '../page';
import { searchBox } from '../search-box';
import { control } from '../widgets';
import { describeLayer } from './layer-ends';

const SERIES: Side[] = ['rows', 'columns'];
const MARKED = 5;
/** With this few customers, each is named. */
const FEW = 12;

function marks(page: Page, { view, points, axes }: RatingsWorkspace): Mark[] {
  const { person, product } = view;
  const mark = (
    side: Side,
    index: number,
    name: string,
    kind: Mark['kind'],
    ray = false,
  ): Mark => ({
    ...{ name, kind, ray },
    x: points[side].x[index] ?? 0,
    y: points[side].y[index] ?? 0,
    on: { series: SERIES.indexOf(side), index },
  });
  const [x = 0, y = 0] = axes.map((layer) => person.position[layer]);
  const t = page.words.ratings;
  return [
    person.entry
      ? mark('rows', person.entry.index, t.customerNamed(person.entry.name), 'selected')
      : { x, y, name: t.newcomer.you, kind: 'you', ray: true },
    ...(product ? [mark('columns', product.entry.index, product.entry.name, 'selected')] : []),
    ...person.neighbourIndexes
      .slice(0, MARKED)
      .map((index, rank) =>
        mark('rows', index, person.neighbours[rank]?.customer ?? '', 'near', true),
      ),
    ...(product
      ? product.similar.map(({ index, name }) => mark('columns', index, name, 'listed'))
      : person.list
          .slice(0, MARKED)
          .map(({ index, name }) => mark('columns', index, name, 'listed'))),
  ];
}

function mapSearch(page: Page, workspace: RatingsWorkspace) {
  const t = page.words.ratings;
  const matches = async (side: Side, query: string, kind: string) =>
    (await workspace.search(side, query, 4)).map(({ id, name }) => ({
      name,
      kind,
      choose: () => workspace.select(side, id),
    }));
  const find = async (query: string) => [
    ...(await matches('columns', query, t.product)),
    ...(await matches('rows', query, t.customer)),
  ];
  return control(page, 'search', () =>
    searchBox({ label: t.findOnMap, value: '', noMatch: page.words.page.noMatch, find }),
  );
}

export function tasteMapPanel(page: Page, workspace: RatingsWorkspace) {
  const t = page.words.ratings;
  const { view, points, axes } = workspace;
  const colours = POINTS[page.theme];
  const sideOf = (series: number) => SERIES[series] ?? 'rows';
  const count = view.spectrum.weights.length;
  return mapPanel(page, {
    name: 'map',
    title: t.tasteMap,
    lead: axes.flatMap((layer, axis) =>
      layer < count ? [axis === 0 ? '→ ' : '\n↑ ', ...describeLayer(page, view, layer, 1)] : [],
    ),
    picture: {
      series: [
        {
          ...points.rows,
          shape: 'dot',
          colours: [colours.rows],
          named: points.rows.x.length <= FEW ? FEW : 0,
        },
        { ...points.columns, shape: 'square', colours: [colours.columns], named: 16 },
      ],
      marks: marks(page, workspace),
      subject: `${workspace.id} ${axes}`,
      namesOf: async (series, indexes) =>
        (await workspace.entries(sideOf(series), indexes)).map(({ name }) => name),
      async pick({ series, index }) {
        const [entry] = await workspace.entries(sideOf(series), [index]);
        workspace.select(sideOf(series), entry?.id);
      },
    },
    keys: [
      { text: t.customers, colour: colours.rows, shape: 'dot' },
      { text: t.products, colour: colours.columns, shape: 'square' },
    ],
    axes: { layers: axes, count, choose: (layers) => workspace.change({ axes: layers }) },
    search: mapSearch(page, workspace),
  });
}
