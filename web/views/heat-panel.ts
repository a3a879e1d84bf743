import { html, nothing } from 'lit';
import type { Explorable } from '../charts/gestures';
import '../charts/heat';
import type { HeatAxis, HeatPicture } from '../charts/heat';
import { DIVERGING } from '../charts/palette';
import '../charts/profile';
import type { Heat, Side, Tile } from '../engine/view-types';
import type { Rich } from '../messages/rich';
import { type HeatViewport, READABLE_LINES } from '../state/heat-viewport';
import type { Page } from './page';
import { type Numbers, panel } from './panel';
import { control, sentence, toggleButton, zoomButtons } from './widgets';

type TileName = 'observed' | 'rebuilt' | 'residual';

export interface HeatPanel {
  heat: Heat;
  viewport: HeatViewport;
  lead: Rich | string;
  titles: Record<TileName, string>;
  /** What the rows and the columns are, such as "customers". */
  sides: Record<Side, string>;
  /** What the colours of the first two tiles measure. */
  scale: string;
  /** A bin's number in the table's own units, from its value in the tile. */
  restore(tile: TileName, value: number, rowBin: number, columnBin: number): number;
  /** The decimals of those numbers, where the colours are no guide to their size. */
  digits?: number;
  /** The cell under the cursor, in words. */
  cell: Rich | string | null;
  selected?: Partial<Record<Side, number | null | undefined>>;
  pick?(): void;
  /** More buttons for the heading. */
  tools?: unknown;
  showAlone(alone: boolean): void;
  /** In place of the bins' numbers. */
  numbers?: () => Numbers;
}

const MOST_TABLE_ROWS = 300;

/** A round size a little above most of a tile's values. */
function limitOf({ spread, largest }: Tile): number {
  if (!(spread > 1e-9)) return 1;
  const size = Math.min(1.7 * spread, 0.999 * largest);
  const power = 10 ** Math.floor(Math.log10(size));
  return ([1, 1.5, 2, 3, 5, 7].find((step) => step * power >= size) ?? 10) * power;
}

function numberIn({ heat, restore }: HeatPanel, name: TileName, index: number): number {
  const { bins } = heat.window.columns;
  const value = heat[name].values[index] as number;
  return restore(name, value, Math.floor(index / bins), index % bins);
}

function axisOf({ heat, viewport, selected }: HeatPanel, side: Side): HeatAxis {
  const { first, count, bins } = heat.window[side];
  const span = (place: number | null | undefined): [number, number] | null =>
    typeof place === 'number' && place >= first && place < first + count
      ? [(place - first) / count, (place + 1 - first) / count]
      : null;
  return {
    bins,
    stride: side === 'rows' ? heat.window.columns.bins : 1,
    names: heat.names[side],
    selected: span(selected?.[side]),
    cursor: span(viewport.cursor?.[side]),
  };
}

function tileFigure(
  page: Page,
  spec: HeatPanel,
  title: string,
  { values }: Tile,
  [limit, scale]: [number, string],
  numberAt: (index: number) => number,
) {
  const { f, page: t } = page.words;
  const { viewport, heat, sides } = spec;
  const explorer: Explorable = {
    zoomed: viewport.zoomed,
    zoom: (factor, at) => viewport.zoom(factor, at),
    pan: (by) => viewport.pan(by),
    step: (by) => viewport.step(by),
    point: (at) => viewport.point(at),
    pick: () => spec.pick?.(),
  };
  const single = Object.values(heat.window).every(({ count, bins }) => count === bins);
  const text = (index: number) => {
    const value = numberAt(index);
    if (Number.isNaN(value)) return '';
    return Math.abs(value) >= 1e4
      ? f.short(value)
      : f.number(value, Math.abs(value) >= 100 ? 0 : (spec.digits ?? (limit < 0.5 ? 2 : 1)));
  };
  const picture: HeatPicture = {
    label: t.heatHelp(title, sides[viewport.sides.x], sides[viewport.sides.y]),
    values,
    x: axisOf(spec, viewport.sides.x),
    y: axisOf(spec, viewport.sides.y),
    limit,
    theme: page.theme,
    text: single ? text : null,
    explorer,
  };
  return html`<figure>
    <figcaption>
      <b>${title}</b>
      <span class="scale" title=${scale}>${f.short(-limit)}<i
        .style=${`background:linear-gradient(90deg,${DIVERGING[page.theme]})`}></i>+${f.short(limit)}</span>
    </figcaption>
    <strata-heat .picture=${picture}></strata-heat>
  </figure>`;
}

function threeTiles(page: Page, spec: HeatPanel) {
  const { heat, titles, scale } = spec;
  const limit = limitOf(heat.observed);
  // A sparse table's layers spread its few cells thinly, and would hardly show on its scale.
  const rebuiltLimit =
    heat.rebuilt.spread > 0.6 * heat.observed.spread || heat.rebuilt.spread === 0
      ? limit
      : limitOf(heat.rebuilt);
  const figure = (name: TileName, colours: [number, string]) =>
    tileFigure(page, spec, titles[name], heat[name], colours, (index) =>
      numberIn(spec, name, index),
    );
  return [
    figure('observed', [limit, scale]),
    figure('rebuilt', [rebuiltLimit, scale]),
    figure('residual', [limit, page.words.page.residualScale]),
  ];
}

function oneLayer(
  page: Page,
  spec: HeatPanel,
  { layer, weight, tile, profiles }: NonNullable<Heat['alone']>,
) {
  const { f, page: t } = page.words;
  const profile = (side: Side, sign: string) => {
    const label = t.profileOf(spec.sides[side]);
    const picture = {
      label,
      values: profiles[side],
      names: spec.heat.names[side],
      text: (value: number) => f.fixed(value),
    };
    return html`<figure>
      <figcaption><b>${sign}${label}</b></figcaption><strata-profile .picture=${picture}></strata-profile>
    </figure>`;
  };
  const title = t.timesWeight(weight, layer + 1);
  return [
    profile('rows', ''),
    profile('columns', '× '),
    tileFigure(
      page,
      spec,
      title,
      tile,
      [limitOf(tile), spec.scale],
      (index) => tile.values[index] as number,
    ),
  ];
}

function numbersOf({ words }: Page, spec: HeatPanel): Numbers {
  const { f, page: t } = words;
  const { heat, sides, titles } = spec;
  const nameOf = (side: Side, bin: number) => {
    const { first, count, bins } = heat.window[side];
    const [from, to] = [bin, bin + 1].map((edge) => first + Math.floor((edge * count) / bins));
    return heat.names[side][bin] ?? t.places((from ?? 0) + 1, to ?? 0);
  };
  const { length } = heat.observed.values;
  const { bins } = heat.window.columns;
  const names = ['observed', 'rebuilt', 'residual'] as const;
  const text = (value: number) => (Number.isNaN(value) ? '' : f.fixed(value, 3));
  return {
    head: [sides.rows, sides.columns, ...names.map((name) => titles[name])],
    rows: Array.from({ length: Math.min(length, MOST_TABLE_ROWS) }, (_, index) => [
      nameOf('rows', Math.floor(index / bins)),
      nameOf('columns', index % bins),
      ...names.map((name) => text(numberIn(spec, name, index))),
    ]),
    note: length > MOST_TABLE_ROWS ? t.firstCells(MOST_TABLE_ROWS, length) : undefined,
  };
}

/** A table, its first k layers and what is left, side by side; or one layer on its own. */
export function heatPanel(page: Page, spec: HeatPanel) {
  const t = page.words.page;
  const { heat, viewport, sides, cell } = spec;
  const tall = heat.names[viewport.sides.y].length;
  return panel(page, {
    name: 'reconstruction',
    title: t.reconstruction,
    lead: spec.lead,
    tools: [
      spec.tools,
      control(page, 'layer', () =>
        toggleButton(t.layerAlone, !!heat.alone, () => spec.showAlone(!heat.alone)),
      ),
      viewport.zoomed || viewport.canZoomIn
        ? zoomButtons(page, t.reconstruction, (factor) => viewport.zoom(factor))
        : nothing,
    ],
    body: () => html`
      <div class="tiles" .style=${`--lines:${viewport.zoomed || tall > READABLE_LINES ? 0 : tall}`}>
        ${heat.alone ? oneLayer(page, spec, heat.alone) : threeTiles(page, spec)}
      </div>
      <p class="foot" aria-live="polite">${
        cell
          ? sentence(cell)
          : t.heatKey(sides[viewport.sides.x], sides[viewport.sides.y], spec.scale)
      }</p>`,
    numbers: spec.numbers ?? (() => numbersOf(page, spec)),
  });
}
