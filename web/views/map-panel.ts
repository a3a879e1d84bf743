import { html, nothing } from 'lit';
import '../charts/scatter';
import type { ScatterChart, ScatterPicture } from '../charts/scatter';
import type { Rich } from '../messages/rich';
import type { Page } from './page';
import { type Numbers, panel } from './panel';
import { control, select, zoomButtons } from './widgets';

export interface MapPanel {
  name: string;
  title: string;
  lead: Rich | string;
  picture: Omit<ScatterPicture, 'label'>;
  /** What each colour and shape stands for. */
  keys: { text: string; colour: string; shape: 'dot' | 'square' }[];
  /** The layers on the two axes, from 0, where the user can choose them. */
  axes?: { layers: [number, number]; count: number; choose(layers: [number, number]): void };
  search?: unknown;
  /** In place of the points' coordinates. */
  numbers?: () => Numbers;
}

const MOST_AXES = 50;

function axisChoices(page: Page, { layers, count, choose }: NonNullable<MapPanel['axes']>) {
  const t = page.words.page;
  const choice = (axis: 0 | 1, label: string, arrow: string) =>
    select(
      label,
      String(layers[axis]),
      Array.from({ length: Math.max(2, Math.min(count, MOST_AXES)) }, (_, layer) => [
        String(layer),
        `${arrow} ${t.layer(layer + 1)}`,
      ]),
      (layer) => choose(layers.with(axis, Number(layer)) as [number, number]),
    );
  return control(page, 'axes', () => [choice(0, t.across, '→'), choice(1, t.up, '↑')]);
}

const MOST_LISTED = 200;
const listedNames = new WeakMap<object, string[]>();

/** The marked points, then the first of each series. */
function pointsTable(page: Page, picture: MapPanel['picture'], layers?: number[]): Numbers {
  const { f, page: t } = page.words;
  const listed = picture.series.flatMap(({ x, y }, series) => {
    if (!listedNames.has(x)) {
      listedNames.set(x, []);
      const keep = (names: string[]) => {
        listedNames.set(x, names);
        page.changed();
      };
      const indexes = [...x.subarray(0, MOST_LISTED).keys()];
      picture.namesOf(series, indexes).then(keep, () => listedNames.delete(x));
    }
    const isMarked = (index: number) =>
      picture.marks.some(({ on }) => on?.series === series && on.index === index);
    return (listedNames.get(x) ?? []).flatMap((name, index) =>
      isMarked(index) ? [] : { name, x: x[index] ?? 0, y: y[index] ?? 0 },
    );
  });
  return {
    head: [t.point, ...(layers?.map((layer) => t.layer(layer + 1)) ?? [t.across, t.up])],
    rows: [...picture.marks, ...listed].map(({ name, x, y }) => [
      name,
      f.fixed(x, 6),
      f.fixed(y, 6),
    ]),
    note: picture.series.some(({ x }) => x.length > MOST_LISTED)
      ? t.firstPoints(MOST_LISTED)
      : undefined,
  };
}

/** A scatter map with its zoom, axes and key. */
export function mapPanel(
  page: Page,
  { name, title, lead, picture, keys, axes, search, numbers }: MapPanel,
) {
  const t = page.words.page;
  const zoom = (factor: number, { target }: Event) =>
    (target as Element)
      .closest('section')
      ?.querySelector<ScatterChart>('strata-scatter')
      ?.zoom(factor);
  return panel(page, {
    name,
    title,
    lead,
    tools: zoomButtons(page, title, zoom),
    body: () => html`
      <strata-scatter .picture=${{ ...picture, label: t.mapHelp(title) }}
        data-axes=${axes ? `→ ${t.layer(axes.layers[0] + 1)}, ↑ ${t.layer(axes.layers[1] + 1)}` : nothing}></strata-scatter>
      <div class="foot row">
        ${axes && axes.count > 2 ? axisChoices(page, axes) : nothing}${search}
        <ul class="keys">${keys.map(
          ({ text, colour, shape }) =>
            html`<li class=${shape} .style=${`--key:${colour}`}>${text}</li>`,
        )}</ul>
      </div>`,
    numbers: numbers ?? (() => pointsTable(page, picture, axes?.layers)),
  });
}
