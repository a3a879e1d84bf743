import { POINTS } from '../../charts/palette';
import type { Mark, Series } from '../../charts/scatter';
import type { Side } from '../../engine/view-types';
import { type TableWords, tableWords } from '../../messages/tables';
import type { TablesWorkspace } from '../../state/table-workspaces';
import { type MapPanel, mapPanel } from '../map-panel';
import type { Page } from '../page';
import type { Numbers } from '../panel';
import { searchBox } from '../search-box';
import { control } from '../widgets';
import { briefly } from './names';
import { axisOf } from './spectrum';

export interface LayersMap extends Pick<MapPanel, 'name' | 'title' | 'keys'> {
  sides: Side[];
  hint: keyof TableWords['mapHints'] | null;
  /** In place of the usual colour. */
  colouring?: Pick<Series, 'colours' | 'groups'> | undefined;
  /** Draws the points as lines from the origin. */
  rays?: boolean;
  circle?: number | undefined;
}

const MOST_RAYS = 40;
/** With this few points, each is named. */
const FEW = 60;

function marksOf(workspace: TablesWorkspace, { sides, rays }: LayersMap): Mark[] {
  const { view, points, extra } = workspace;
  return sides.flatMap((side, series) => {
    const { x, y } = points[side];
    const selected = view.selected[side];
    const drawn = rays && x.length <= MOST_RAYS ? extra.onAxes[side][0] : [];
    return [...(selected ? [selected] : []), ...drawn].map(
      (point): Mark => ({
        ...{ x: x[point.index] ?? 0, y: y[point.index] ?? 0, ray: rays },
        name: briefly(workspace, point.name),
        kind: point === selected ? 'selected' : 'listed',
        on: { series, index: point.index },
      }),
    );
  });
}

function numbersOf({ words }: Page, { extra, axes, result }: TablesWorkspace, sides: Side[]) {
  const t = tableWords(words);
  const measures = ['coordinate', 'contribution', 'cos2'] as const;
  const listed = (side: Side) => extra.onAxes[side][0];
  const cut = sides.find((side) => listed(side).length < result.sizes[side]);
  return {
    head: [
      t.name,
      ...axes.flatMap((on) => measures.map((what) => `${t.measures[what]} ${on + 1}`)),
    ],
    rows: sides.flatMap((side) =>
      listed(side).map(({ name, index }) => [
        name,
        ...extra.onAxes[side].flatMap((all) =>
          measures.map((what) => words.f.fixed(all[index]?.[what] ?? 0, 6)),
        ),
      ]),
    ),
    note: cut && t.firstListed(listed(cut).length),
  } satisfies Numbers;
}

function search(page: Page, workspace: TablesWorkspace, sides: Side[]) {
  const matches = async (side: Side, query: string) =>
    (await workspace.search(side, query, 8 / sides.length)).map(({ index, name }) => ({
      name,
      choose: () => workspace.change({ selected: { ...workspace.selected, [side]: index } }),
    }));
  const find = async (query: string) =>
    (await Promise.all(sides.map((side) => matches(side, query)))).flat();
  const label = tableWords(page.words).find;
  return control(page, 'search', () =>
    searchBox({ label, value: '', noMatch: page.words.page.noMatch, find }),
  );
}

/** The rows, the columns or both, on two layers. */
export function layersMap(page: Page, workspace: TablesWorkspace, map: LayersMap) {
  const t = tableWords(page.words);
  const { view, points, axes, result } = workspace;
  const { sides, rays } = map;
  const sideOf = (series: number) => sides[series] ?? 'rows';
  const selected = sides.map((side) => view.selected[side]).find(Boolean);
  const seriesOf = (side: Side): Series => ({
    ...points[side],
    shape: side === 'rows' ? 'dot' : 'square',
    colours: [POINTS[page.theme][side]],
    ...map.colouring,
    named: result.sizes[side] <= FEW ? FEW : 8,
  });
  const hint = map.hint ? [t.mapHints[map.hint]] : [];
  const many = sides.some((side) => result.sizes[side] > MOST_RAYS);
  return mapPanel(page, {
    ...map,
    lead: [
      ...t.plane(axisOf(result, axes[0]), axisOf(result, axes[1])),
      ...(selected ? t.selected(selected.name, view.k, selected.cos2) : hint),
    ],
    picture: {
      series: sides.map(seriesOf),
      marks: marksOf(workspace, map),
      circle: map.circle,
      subject: workspace.pointsKey,
      namesOf: async (series, indexes) =>
        (await workspace.names(sideOf(series), indexes)).map((name) => briefly(workspace, name)),
      pick: ({ series, index }) => workspace.select(sideOf(series), index),
    },
    axes: {
      layers: axes,
      count: rays ? 0 : result.eigenvalues.length,
      choose: (layers) => workspace.change({ axes: layers }),
    },
    search: many ? search(page, workspace, sides) : undefined,
    numbers: () => numbersOf(page, workspace, sides),
  });
}
