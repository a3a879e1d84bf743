// One sheet of a workbook as CSV, so that the one reader decides what it holds.
import { strFromU8, unzipSync, zipSync } from 'fflate';
import readWorkbook, { type Sheet } from 'read-excel-file/universal';
import { type Remark, remark } from '../../messages/remark';
import { type Bytes, slice } from './bytes';

const MOST_UNPACKED_BYTES = 200 * 2 ** 20;
const MOST_CELLS = 25e6;

export type SheetAsText = { text: Blob; sheet: string; sheets: string[] } | { failure: Remark };

function unpackedSize(zip: Uint8Array): number {
  let size = 0;
  unzipSync(zip, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  return size;
}

/** Rows × columns up to a sheet's farthest filled cell, all of which the parser would allocate. */
function extent(part: Uint8Array): number {
  const filledCell = /<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d+)"[^>]*?(?<!\/)>(?!<\/)/g;
  let rows = 0;
  let last = '';
  for (const [, column = '', row] of strFromU8(part).matchAll(filledCell)) {
    rows = Math.max(rows, Number(row));
    if (column.length > last.length || (column.length === last.length && column > last))
      last = column;
  }
  return rows * [...last].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);
}

function toCell(value: unknown): string {
  if (value instanceof Date) return (value.toJSON() ?? '').replace(/(T00:00:00)?\.000Z$/, '');
  const text = String(value ?? '');
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A cover sheet has few numbers, and few rows of several cells. */
function defaultSheet(sheets: Sheet[]): Sheet | undefined {
  const tables = sheets.filter(
    ({ data }) =>
      data.slice(0, 100).filter((row) => row.filter((cell) => cell !== null).length > 1).length > 1,
  );
  const numbers = ({ data }: Sheet) =>
    data
      .slice(0, 100)
      .flat()
      .filter((cell) => cell !== null && Number.isFinite(Number(cell))).length;
  return (
    tables.find((sheet) => numbers(sheet) > 2) ??
    tables[0] ??
    sheets.find(({ data }) => data.length > 0) ??
    sheets[0]
  );
}

export async function sheetAsText(bytes: Bytes, choice?: string | number): Promise<SheetAsText> {
  let all: Sheet[];
  try {
    const zip = await slice(bytes, 0, 2 ** 31);
    if (unpackedSize(zip) > MOST_UNPACKED_BYTES) return { failure: remark('workbook-too-large') };
    const parts = unzipSync(zip, { filter: ({ name }) => /\.(xml|rels)$/i.test(name) });
    if (Object.values(parts).some((part) => extent(part) > MOST_CELLS)) {
      return { failure: remark('too-many-cells', { count: MOST_CELLS }) };
    }
    // Given compressed parts, the parser would start more workers, which a sandbox may forbid.
    all = await readWorkbook(zipSync(parts, { level: 0 }));
  } catch {
    return { failure: remark('bad-workbook') };
  }
  const sheets = all.map(({ sheet }) => sheet);
  const chosen =
    choice === undefined
      ? defaultSheet(all)
      : all[typeof choice === 'number' ? choice : sheets.indexOf(choice)];
  if (!chosen) return { failure: remark('unknown-sheet', { values: [String(choice), ...sheets] }) };
  const lines = chosen.data.map((row) => `${row.map(toCell).join(',')}\n`);
  return { text: new Blob([lines.join('')]), sheet: chosen.sheet, sheets };
}
