import { proxy } from 'comlink';
import type { Table, TableSettings } from '#core';
import type { Prepared } from '../reading/prepare';
import type { Core } from './core';
import { decompose } from './decomposition';
import { filled, held } from './figures';
import { finish, type Report } from './pace';
import { type Read, readTable } from './reading';
import { PatternsSession, TableLayersSession } from './table-layers';

const MOST_TEXTS = 50;

export type TableContents = ReturnType<TableSession['contents']>;

/** One table, where it is held. */
export class TableSession {
  private constructor(
    private readonly core: Core,
    private readonly handle: Table,
    private readonly read: Read,
  ) {}

  static async open(core: Core, file: Prepared, report: Report) {
    const { handle, ...read } = await readTable(core, file, report);
    return new TableSession(core, handle, read);
  }

  describe() {
    const { core, handle } = this;
    return {
      ...this.read,
      rows: core.tableRowCount(handle),
      columnLabels: core.tableLabels(handle, core.Side.columns),
      textColumns: core
        .textColumnNames(handle)
        .map((name, column) => ({ name, texts: core.textColumnTexts(handle, column, MOST_TEXTS) })),
    };
  }

  rowLabels(): string[] {
    return this.core.tableLabels(this.handle, this.core.Side.rows);
  }

  /** For another session to cross with its own table. */
  contents(): [string[], string[], Float64Array, boolean] {
    const { core, handle } = this;
    const columns = core.tableLabels(handle, core.Side.columns);
    return [this.rowLabels(), columns, core.tableValues(handle), core.tableIsLabelled(handle)];
  }

  async decompose(settings: TableSettings, ofCounts: boolean, report: Report) {
    const { core, handle } = this;
    const layers = await decompose(
      core,
      (into) => core.tableJob(handle, settings, ofCounts, into),
      report,
    );
    return proxy(new TableLayersSession(core, layers, handle));
  }

  /** Without `contents`, both sets of columns are this table's. */
  async cross(
    contents: TableContents | null,
    settings: TableSettings,
    otherColumns: Uint32Array,
    report: Report,
  ) {
    const { core, handle } = this;
    const copy = held(core.emptyTable());
    try {
      if (contents) core.setTable(copy, ...contents);
      const other = contents ? copy : handle;
      const patterns = await filled(core.emptyPatterns(), (empty) =>
        finish(core.crossJob(handle, other, settings, otherColumns, empty), report),
      );
      return proxy(new PatternsSession(core, patterns, handle));
    } finally {
      copy.delete();
    }
  }
}
