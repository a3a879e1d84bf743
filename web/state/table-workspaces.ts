// The workspaces of the three modes over plain tables.
import type { Correspondence, LongCall, SharedPatterns, Table, TableLayers } from '../engine';
import type { LayersRequest } from '../engine/decomposition-types';
import type { ScorePoints, TableView } from '../engine/table-types';
import type { Side } from '../engine/view-types';
import type { Words } from '../messages';
import type { App } from './app';
import { namedColumns, namesCounter } from './columns-setting';
import { LayersWorkspace } from './layers-workspace';
import type { Settings } from './settings';

/** The `colour` that leaves all points alike. */
export const NO_COLOUR = 'none';
/** The palette's size. */
export const MOST_GROUPS = 8;

export abstract class TablesWorkspace<
  Of extends TableLayers = TableLayers,
  More = unknown,
> extends LayersWorkspace<Of, TableView & More> {
  readonly table: Table;
  readonly columnLabels: string[];

  constructor(
    readonly tables: [Table, ...Table[]],
    app: App,
  ) {
    super(app);
    this.table = tables[0];
    this.columnLabels = tables.flatMap(({ columnLabels }) => columnLabels);
  }

  /** The columns that the settings tick. */
  get active(): number[] {
    const named = namedColumns(this.tables, this.settings.columns);
    return named?.filter((column) => typeof column === 'number') ?? [...this.columnLabels.keys()];
  }

  /** A column that counts the rows was not read, so naming it opens the files again. */
  override apply(settings: Settings): void {
    const { app, tables } = this;
    const { opened } = app;
    const unread = tables.some((_, at) => namesCounter(tables.slice(0, at + 1), settings.columns));
    if (unread && opened?.workspace === this) void app.open(() => opened.source, {});
    else super.apply(settings);
  }

  protected abstract askMore(result: Of, request: LayersRequest, chosen: Settings): Promise<More>;

  protected deciding({ prepare, direction, columns, layers }: Settings): Settings {
    return { prepare, direction, columns, layers };
  }

  protected options({ columns, layers }: Settings, call: LongCall) {
    return { ...call, columns: namedColumns(this.tables, columns), maxK: layers };
  }

  protected async askExtra(result: Of, request: LayersRequest, chosen: Settings) {
    const [view, more] = await Promise.all([
      result.call((remote) => remote.tableView(request.k, request.axes)),
      this.askMore(result, request, chosen),
    ]);
    return { ...view, ...more };
  }

  protected working({ page }: Words): string {
    return page.findingLayers;
  }

  /** The two that the map shows. */
  protected usualK(): number {
    return 2;
  }

  protected summary(): object {
    const { sizes, eigenvalues, singularValues, notes } = this.result;
    const all = [...this.tables.flatMap(({ summary }) => summary.notes), ...notes];
    return { ...sizes, eigenvalues, singularValues, notes: all };
  }

  protected closeData(): void {
    for (const table of this.tables) table.close();
  }
}

/** Keeps the answer to the last question. */
class Kept<Answer> {
  private last: { of: object; key: number; answer: Promise<Answer> } | undefined;

  get(of: object, key: number, ask: () => Promise<Answer>): Promise<Answer> {
    if (this.last?.of !== of || this.last.key !== key) this.last = { of, key, answer: ask() };
    return this.last.answer;
  }
}

interface Colouring {
  /** The texts of the column that colours the points, and each point's colour. */
  colouring: { texts: string[]; groups: Uint32Array } | null;
}

export class PcaWorkspace extends TablesWorkspace<TableLayers, Colouring> {
  private readonly colourings = new Kept<Colouring>();

  /** Where the file's own rows are. */
  get rowsSide(): Side {
    return this.chosen.direction ?? 'rows';
  }

  /** The text column that colours the points; −1 for none. */
  get colourColumn(): number {
    const { colour } = this.settings;
    return this.table.textColumns.findIndex(({ name, texts: { length } }) =>
      colour === undefined ? length > 1 && length <= MOST_GROUPS : name === colour && length > 0,
    );
  }

  protected decompose(chosen: Settings, call: LongCall) {
    const options = { ...this.options(chosen, call), transpose: chosen.direction === 'columns' };
    return chosen.prepare === 'raw'
      ? this.table.svd(options)
      : this.table.pca({ ...options, scale: chosen.prepare !== 'centred' });
  }

  protected override extraState(): number {
    return this.colourColumn;
  }

  protected askMore(result: TableLayers, _: LayersRequest, { direction = 'rows' }: Settings) {
    const column = this.colourColumn;
    return this.colourings.get(result, column, async () => {
      const texts = this.table.textColumns[column]?.texts;
      if (!texts) return { colouring: null };
      const groups = await result.call((remote) => remote.groups(column, direction));
      return { colouring: { texts, groups: groups.map((at) => Math.min(at, MOST_GROUPS - 1)) } };
    });
  }
}

export class CountsWorkspace extends TablesWorkspace<Correspondence> {
  protected decompose(chosen: Settings, call: LongCall) {
    return this.table.ca(this.options(chosen, call));
  }

  protected async askMore() {
    return {};
  }
}

/** With one file, the ticked columns are the first table and the others the second. */
export class PairWorkspace extends TablesWorkspace<SharedPatterns, { scores: ScorePoints }> {
  private readonly scores = new Kept<ScorePoints>();

  get oneFile(): boolean {
    return this.tables.length === 1;
  }

  override get active(): number[] {
    const all = super.active;
    return this.oneFile && !this.settings.columns ? all.slice(0, all.length / 2) : all;
  }

  protected decompose(chosen: Settings, call: LongCall) {
    const { columns: named, ...options } = this.options(chosen, call);
    const [first, second = first] = this.tables;
    const width = first.columnLabels.length;
    const { active } = this;
    const unknown = named?.filter((column) => typeof column === 'string') ?? [];
    const columns = [...unknown, ...active.filter((column) => column < width)];
    const others = this.oneFile
      ? [...this.columnLabels.keys()].filter((column) => !active.includes(column))
      : active.filter((column) => column >= width).map((column) => column - width);
    return first.cross(second, {
      ...options,
      scale: chosen.prepare === 'scaled',
      columns: columns.length > 0 ? columns : undefined,
      otherColumns: others.length > 0 ? others : undefined,
    });
  }

  protected override usualK(): number {
    return 1;
  }

  protected async askMore(result: SharedPatterns, { k }: LayersRequest) {
    const layer = Math.max(0, k - 1);
    const ask = () => result.call((remote) => remote.scorePoints(layer));
    return { scores: await this.scores.get(result, layer, ask) };
  }
}
