import type { Remote } from 'comlink';
import type { TableSettings } from '#core';
import { checkChoice, checkInteger, checkOptions } from './checks';
import { Connection } from './connection';
import { Decomposition, type DecompositionFacts, type Part, spanOf } from './decomposition';
import type { Labelled } from './decomposition-types';
import { StrataError, strataError, toNote } from './errors';
import { prepare } from './reading/prepare';
import type { Reading, Source, TableOptions } from './reading/types';
import type { TableSession } from './session/table';
import type { PatternsSession, TableLayersSession } from './session/table-layers';
import type {
  AnalysisOptions,
  Association,
  CrossOptions,
  PcaOptions,
  SvdOptions,
  TableSummary,
  TextColumn,
} from './table-types';

export type TableLayers = Decomposition<TableLayersSession>;
export type Correspondence = TableLayers & Readonly<Association>;

/** What two tables share. Its rows are the columns of the first, and its columns those of the second. */
export class SharedPatterns extends Decomposition<PatternsSession> {
  /** The number of rows that both tables have. */
  readonly matched: number;
  /** Between the two scores of each layer. */
  readonly correlations: number[];

  /** @internal */
  constructor(
    connection: Connection,
    remote: Remote<PatternsSession>,
    facts: DecompositionFacts & ReturnType<PatternsSession['pairs']>,
  ) {
    super(connection, remote, facts);
    this.matched = facts.matched;
    this.correlations = facts.correlations;
  }

  /** Each matched row of one table, projected on that table's profiles. */
  scores(table: 'first' | 'second', k?: number, part?: Part): Promise<Labelled> {
    return this.call((remote) => {
      const first = checkChoice('table', table, ['first', 'second']) === 'first';
      const span = spanOf(this.matched, part);
      return remote.scores(first ? 'rows' : 'columns', this.checkK(k), ...span);
    });
  }
}

function checkFlag(name: string, value: boolean): boolean {
  if (typeof value !== 'boolean') throw strataError('bad-option', name, value);
  return value;
}

/** An open table of numbers. */
export class Table {
  readonly summary: TableSummary;
  readonly reading: Reading;
  /** Of the columns that hold numbers. */
  readonly columnLabels: string[];
  readonly textColumns: TextColumn[];
  readonly #connection: Connection;
  readonly #session: Remote<TableSession>;

  /** @internal */
  constructor(
    connection: Connection,
    session: Remote<TableSession>,
    { rows, notes, reading, columnLabels, textColumns }: ReturnType<TableSession['describe']>,
  ) {
    this.#connection = connection;
    this.#session = session;
    this.summary = { rows, columns: columnLabels.length, notes: notes.map(toNote) };
    this.reading = reading;
    this.columnLabels = columnLabels;
    this.textColumns = textColumns;
  }

  rowLabels(): Promise<string[]> {
    return this.#connection.call(() => this.#session.rowLabels());
  }

  /** The plain SVD. Its eigenvalues are σ², and its coordinates UΣ and VΣ. */
  async svd(options: SvdOptions = {}): Promise<TableLayers> {
    const centre = checkChoice('centre', checkOptions(options).centre ?? 'none', [
      'none',
      'rows',
      'columns',
    ]);
    const centring = { centreRows: centre === 'rows', centreColumns: centre === 'columns' };
    return this.#decompose({ ...this.#settings(options), ...centring }, false, options);
  }

  /** Principal component analysis, as FactoMineR reports it. */
  async pca(options: PcaOptions = {}): Promise<TableLayers> {
    const scale = checkFlag('scale', checkOptions(options).scale ?? true);
    const settings = { ...this.#settings(options), centreColumns: true, scale, principal: true };
    return this.#decompose(settings, false, options);
  }

  /** Correspondence analysis of a table of counts. */
  async ca(options: AnalysisOptions = {}): Promise<Correspondence> {
    const layers = await this.#decompose(this.#settings(options), true, options);
    return Object.assign(layers, await layers.call((remote) => remote.association()));
  }

  /** The SVD of the covariances with another table, on the rows whose labels they share. */
  async cross(other: Table, options: CrossOptions = {}): Promise<SharedPatterns> {
    if (!(other instanceof Table)) throw strataError('bad-option', 'table', other);
    const scale = checkFlag('scale', checkOptions(options).scale ?? false);
    const settings = { ...this.#settings(options), scale };
    const otherColumns = other.#positions(options.otherColumns);
    const contents =
      other === this ? null : await other.#connection.call(() => other.#session.contents());
    return this.#connection.make(options, async (report) => {
      const made: unknown = await this.#session.cross(contents, settings, otherColumns, report);
      const remote = made as Remote<PatternsSession>;
      const [facts, pairs] = await Promise.all([remote.facts(), remote.pairs()]);
      return new SharedPatterns(this.#connection, remote, { ...facts, ...pairs });
    });
  }

  /** Frees the table, and every result that came of it. */
  close(): void {
    this.#connection.close();
  }

  #decompose(settings: TableSettings, ofCounts: boolean, call: AnalysisOptions) {
    return this.#connection.make(call, async (report) => {
      const made: unknown = await this.#session.decompose(settings, ofCounts, report);
      const remote = made as Remote<TableLayersSession>;
      return new Decomposition(this.#connection, remote, await remote.facts());
    });
  }

  #settings({ columns, transpose = false, fillK = 2, maxK = 50 }: SvdOptions): TableSettings {
    return {
      ...{ centreRows: false, centreColumns: false, scale: false, principal: false },
      columns: this.#positions(columns),
      transposed: checkFlag('transpose', transpose),
      fillLayers: checkInteger('fillK', fillK, 0, 50),
      maxLayers: checkInteger('maxK', maxK, 1, 200),
    };
  }

  #positions(columns: AnalysisOptions['columns']): Uint32Array {
    const labels = this.columnLabels;
    if (columns !== undefined && !(Array.isArray(columns) && columns.length > 0)) {
      throw strataError('bad-option', 'columns', columns);
    }
    const positionOf = (column: string | number) => {
      if (typeof column !== 'string') return checkInteger('columns', column, 0, labels.length - 1);
      if (labels.includes(column)) return labels.indexOf(column);
      if (this.textColumns.some(({ name }) => name === column)) {
        throw strataError('text-column', column);
      }
      const values = [column, ...labels.slice(0, 12)];
      throw new StrataError({ code: 'unknown-column', values, count: labels.length, line: 0 });
    };
    return Uint32Array.from(new Set(columns?.map(positionOf)));
  }
}

/** Reads a table of numbers, with its row labels and its columns of text. */
export async function openTable(source: Source, options: TableOptions = {}): Promise<Table> {
  const file = await prepare(source, options);
  return Connection.with(async (connection) => {
    const session = (await connection.longCall(options, (report, session) =>
      session.openTable(file, report),
    )) as unknown as Remote<TableSession>;
    return new Table(connection, session, await connection.call(() => session.describe()));
  });
}
