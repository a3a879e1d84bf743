// The session's side of reading: pours a file into one of the core's readers.
import type { Ratings, Reader, ReadingOptions, Table } from '#core';
import type { Remark } from '../../messages/remark';
import type { Prepared } from '../reading/prepare';
import type { Column, Reading } from '../reading/types';
import { Utf8File } from '../reading/utf8';
import { type Core, Refusal } from './core';
import { filled } from './figures';
import { finish, pacer, type Report } from './pace';

const PREVIEW_ROWS = 12;
const PREVIEW_CELLS = 50;
const POURING_SHARE = 0.9;
/** The core takes a chunk in pieces, so that its buffer stays small and in the cache. */
const PIECE_BYTES = 1 << 17;

export interface Read {
  reading: Reading;
  notes: Remark[];
}

export type FileKind = 'ratings' | 'table' | 'texts';

interface Target {
  reader(head: Uint8Array, whole: boolean, options: ReadingOptions): Reader | null;
}

function describe(reader: Reader, file: Utf8File, { sheet, sheets }: Prepared): Reading {
  const { skippedLines, valueColumns, customersInColumns, ...found } = reader.reading();
  const column = (index: number): Column => ({ index, name: found.columnNames[index] ?? '' });
  const optional = (index: number) => (index < 0 ? null : column(index));
  return {
    ...found,
    encoding: file.encoding ?? 'utf-8',
    sheet,
    sheets,
    decimal: found.decimal as Reading['decimal'],
    layout: found.layout as Reading['layout'],
    skipLines: skippedLines,
    customer: optional(found.customer),
    product: optional(found.product),
    rating: optional(found.rating),
    productName: optional(found.productName),
    sign: optional(found.sign),
    status: optional(found.status),
    rowLabels: optional(found.rowLabels),
    values: Array.from(valueColumns, column),
    numberColumns: Array.from(found.numberColumns, column),
    customersIn: customersInColumns ? 'columns' : 'rows',
  };
}

async function withReader<T>(
  target: Target,
  prepared: Prepared,
  use: (reader: Reader, file: Utf8File) => Promise<T>,
): Promise<T> {
  const file = new Utf8File(prepared.bytes, prepared.encoding);
  const reader = target.reader(...(await file.head()), prepared.options) as Reader;
  try {
    return await use(reader, file);
  } finally {
    reader.delete();
  }
}

function readInto(target: Target, prepared: Prepared, report: Report): Promise<Read> {
  return withReader(target, prepared, async (reader, file) => {
    const pace = pacer(report);
    let done = 0; // A second pass must not take the progress back.
    do {
      reader.begin(file.size);
      for await (const [chunk, share] of file.chunks()) {
        for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
          reader.feed(chunk.subarray(at, at + PIECE_BYTES));
        }
        done = Math.max(done, share * POURING_SHARE);
        await pace(done);
      }
    } while (!reader.end());
    await finish(reader.finishing(), (share) => report(done + share * (1 - done)));
    const notes = reader.notes();
    const { sheet, sheets } = prepared;
    if (sheet !== null && sheets.length > 1) {
      notes.unshift({ code: 'sheet', values: [sheet], count: sheets.length, line: 0 });
    }
    return { reading: describe(reader, file, prepared), notes };
  });
}

async function fill<Handle extends Target & { delete(): void }>(
  empty: Handle | null,
  prepared: Prepared,
  report: Report,
): Promise<Read & { handle: Handle }> {
  let read!: Read;
  const handle = await filled(empty, async (target) => {
    read = await readInto(target, prepared, report);
  });
  return { handle, ...read };
}

export function readRatings(core: Core, prepared: Prepared, report: Report) {
  return fill<Ratings>(core.emptyRatings(), prepared, report);
}

export function readTable(core: Core, prepared: Prepared, report: Report) {
  return fill<Table>(core.emptyTable(), prepared, report);
}

/** The first of the `columns` asked for, or else the column with the longest cells. */
export async function readTextColumn(core: Core, prepared: Prepared, report: Report) {
  const { handle, ...read } = await fill(core.emptyTextCells(), prepared, report);
  try {
    return { ...read, texts: handle.takeTexts(), labels: handle.takeLabels() };
  } finally {
    handle.delete();
  }
}

/** Names the products. The ratings matter more, so a bad file of names only leaves notes. */
export async function readNames(ratings: Ratings, prepared: Prepared, report: Report) {
  const target: Target = { reader: (...head) => ratings.namesReader(...head) };
  try {
    return (await readInto(target, prepared, report)).notes;
  } catch (error) {
    if (!(error instanceof Refusal) || error.remark.code === 'cancelled') throw error;
    return [{ ...error.remark, code: 'names-unreadable' }];
  }
}

/** From 0, for a file that cannot hold the names of products. */
export async function namesLikeness(core: Core, { bytes, encoding }: Prepared): Promise<number> {
  try {
    return core.namesLikeness(...(await new Utf8File(bytes, encoding).head()));
  } catch (error) {
    if (error instanceof Refusal) return 0;
    throw error;
  }
}

export async function preview(core: Core, kind: FileKind, prepared: Prepared) {
  const makers = { ratings: core.emptyRatings, table: core.emptyTable, texts: core.emptyTextCells };
  const handle = makers[kind]() as Target & { delete(): void };
  return withReader(handle, prepared, async (reader, file) => ({
    reading: describe(reader, file, prepared),
    rows: Array.from({ length: Math.min(reader.sampleSize(), PREVIEW_ROWS) }, (_, row) =>
      reader.sampleRow(row, PREVIEW_CELLS),
    ),
    question: reader.question(),
  })).finally(() => handle.delete());
}
