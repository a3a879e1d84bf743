// What every mode draws from its layers.
import { transfer } from 'comlink';
import type { HeatMap, Layers } from '#core';
import type { Heat, HeatRequest, MapPoints, Side } from '../view-types';
import type { Core } from './core';

const MOST_NAMES = 60;
export const NO_TILE = { values: new Float32Array(), spread: 0, largest: 0 };

export function bySide<T>(make: (side: Side) => T): Record<Side, T> {
  return { rows: make('rows'), columns: make('columns') };
}

export function mapPoints(
  core: Core,
  layers: Pick<Layers, 'onLayer'>,
  [x, y]: [number, number],
): MapPoints {
  return bySide((side) => ({
    x: layers.onLayer(core.Side[side], x),
    y: layers.onLayer(core.Side[side], y),
  }));
}

/** Moves a view's large arrays to the page, where posting would copy them again. */
export function handOver<View>(view: View, heat: Heat | null, points: MapPoints | null): View {
  const tiles = heat ? [heat.observed, heat.rebuilt, heat.residual] : [];
  const arrays = [
    ...tiles.map(({ values }) => values),
    ...Object.values(points ?? {}).flatMap(({ x, y }) => [x, y]),
  ];
  return transfer(
    view,
    arrays.filter(({ length }) => length > 0).map(({ buffer }) => buffer),
  );
}

/** One row of k numbers for each row or column. Layers past the last count as 0. */
export function coordinateRows(core: Core, layers: Layers, side: Side, k: number, size: number) {
  const known = Math.min(k, layers.count());
  const flat = layers.coordinates(core.Side[side], known);
  return Array.from({ length: size }, (_, row) => {
    const values = new Array<number>(k).fill(0);
    for (let layer = 0; layer < known; layer++) values[layer] = flat[row * known + layer] ?? 0;
    return values;
  });
}

/** A table's heat map. It bins the table again only when the window or the layers change. */
export class HeatSession {
  private framed = '';

  constructor(
    private readonly core: Core,
    private readonly map: HeatMap,
    private readonly nameOf: (side: Side, index: number) => string,
  ) {}

  /** `version` tells one set of layers from another, where they change with k. */
  heat(
    { window, layer }: HeatRequest,
    layers: Layers,
    k: number,
    version = 0,
    withObserved = true,
  ): Heat {
    const key = JSON.stringify([window, version]);
    if (key !== this.framed) {
      this.framed = '';
      this.map.frame(window, layers);
      this.framed = key;
    }
    return {
      window,
      observed: withObserved ? this.map.observed() : NO_TILE,
      ...this.map.tiles(k),
      rowShifts: this.map.rowShifts(),
      names: bySide((side) => {
        const { first, count, bins } = window[side];
        if (count > Math.min(bins, MOST_NAMES)) return [];
        return Array.from(this.at(side, first, count), (index) => this.nameOf(side, index));
      }),
      alone: layer === null || layer >= layers.count() ? null : this.alone(layer, layers),
    };
  }

  /** The rows or columns at `count` places in the map's order. */
  at(side: Side, first: number, count: number): Uint32Array {
    return this.map.atPlaces(this.core.Side[side], first, count);
  }

  placeOf(side: Side, index: number): number {
    return this.map.placeOf(this.core.Side[side], index);
  }

  close(): void {
    this.map.delete();
  }

  private alone(layer: number, layers: Layers): Heat['alone'] {
    return {
      layer,
      weight: layers.spectrum().weights[layer] ?? 0,
      tile: this.map.layerAlone(layer),
      profiles: { rows: this.map.rowProfile(layer), columns: this.map.columnProfile(layer) },
    };
  }
}
