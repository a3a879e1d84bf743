// One sheet of a workbook as CSV, so that the one reader decides what it holds.
import { unzipSync, zipSync } from 'fflate';
import readWorkbook, { type Sheet } from 'read-excel-file/universal';
import { type Remark, remark } from '../../messages/remark';
import { type Bytes, slice } from './bytes';

const MOST_UNPACKED_BYTES = 200 * 2 ** 20;

export type SheetAsText = { text: Blob; sheet: string; sheets: string[] } | { failure: Remark };

/** The workbook without compression, which the parser would undo with no limit, in more workers. */
function unpacked(zip: Uint8Array): Uint8Array | undefined {
  const isPart = (name: string) => /\.(xml|rels)$/i.test(name);
  let size = 0;
  unzipSync(zip, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  if (size > MOST_UNPACKED_BYTES) return undefined;
  return zipSync(unzipSync(zip, { filter: ({ name }) => isPart(name) }), { level: 0 });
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
    const zip = unpacked(await slice(bytes, 0, 2 ** 31));
    if (!zip) return { failure: remark('workbook-too-large') };
    all = await readWorkbook(zip);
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
