import type { Decomposition, SharedPatterns, Table } from '#core';
import type { Labelled, Measure } from '../decomposition-types';
import type { Association, ScorePoints, Standing, TableView } from '../table-types';
import type { Side } from '../view-types';
import type { Core } from './core';
import { DecompositionSession, inRows, range } from './decomposition';
import { bySide } from './layer-views';

const LEADERS = 30;
const LISTED = { rows: 100, columns: 100 };
const CORNER = { rows: 100, columns: 30 };

/** The layers of a plain table, of counts, or of two tables. */
export class TableLayersSession extends DecompositionSession {
  // The slider comes back to the same layers, and leaves the map's axes as they are.
  private readonly leadersOf: TableView['leaders'][] = [];
  private readonly listedOn: Record<Side, Standing[]>[] = [];

  constructor(
    core: Core,
    handle: Decomposition,
    private readonly table: Table,
  ) {
    super(core, handle);
  }

  association(): Association {
    const [inertia = 0, chiSquared = 0, total = 0] = this.core.association(this.handle);
    const degreesOfFreedom = (this.size('rows') - 1) * (this.size('columns') - 1);
    return { total, inertia, chiSquared, degreesOfFreedom };
  }

  /** For each of the file's rows, which lie along `side`, the number of its text in a column. */
  groups(textColumn: number, side: Side): Uint32Array {
    return this.core.textColumnGroups(this.table, textColumn, this.handle, this.core.Side[side]);
  }

  tableView(k: number, axes: [number, number]): TableView {
    const layer = Math.max(0, k - 1);
    const firsts = (most: Record<Side, number>) =>
      bySide((side) => range(0, Math.min(most[side], this.size(side))));
    const [listed, corner] = [firsts(LISTED), firsts(CORNER)];
    const on = (axis: number) =>
      (this.listedOn[axis] ??= bySide((side) => this.standings(side, listed[side], axis)));
    this.leadersOf[layer] ??= bySide((side) => this.leaders(side, layer));
    return {
      layer,
      leaders: this.leadersOf[layer],
      onAxes: bySide((side) => [on(axes[0])[side], on(axes[1])[side]]),
      corner: { ...this.block(corner, k), ...bySide((side) => this.names(side, corner[side])) },
    };
  }

  private leaders(side: Side, layer: number): Standing[] {
    const ends = [1, -1].flatMap((sign) => [
      ...this.handle.layers().endOfLayer(this.core.Side[side], layer, sign, LEADERS),
    ]);
    return this.standings(side, Uint32Array.from(ends), layer)
      .sort((one, other) => other.contribution - one.contribution)
      .slice(0, LEADERS);
  }

  private standings(side: Side, indexes: Uint32Array, layer: number): Standing[] {
    const of = (what: Measure) => this.figures(what, side, indexes, layer, layer + 1);
    const [profiles, coordinates] = [of('profiles'), of('coordinates')];
    const [contributions, cos2] = [of('contributions'), of('cos2')];
    return Array.from(indexes, (index, place) => ({
      ...this.entry(side, index),
      profile: profiles[place] ?? 0,
      coordinate: coordinates[place] ?? 0,
      contribution: contributions[place] ?? 0,
      cos2: cos2[place] ?? 0,
    }));
  }
}

export class PatternsSession extends TableLayersSession {
  declare protected readonly handle: SharedPatterns;

  pairs() {
    return { matched: this.handle.matchedCount(), correlations: [...this.handle.correlations()] };
  }

  matchedLabels(indexes: Iterable<number>): string[] {
    return Array.from(indexes, (index) => this.handle.matchedLabel(index));
  }

  scores(side: Side, k: number, first: number, end: number): Labelled {
    const flat = this.handle.scores(this.core.Side[side], first, end, k);
    return { labels: this.matchedLabels(range(first, end)), values: inRows(flat, end - first) };
  }

  scorePoints(layer: number): ScorePoints {
    const { rows, columns } = this.core.Side;
    return {
      x: this.handle.standardScores(rows, layer),
      y: this.handle.standardScores(columns, layer),
    };
  }
}
