// The one CSV writer.
import type { Cell, Rows } from './offer';

/** Without it, Excel does not read UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
/** Text leaves the script's memory in pieces of about this many characters. */
const PIECE = 1 << 20;

const PLAIN_NUMBER = /^[+-]?\d+(\.\d+)?$/;
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;
/** Some spreadsheets split at semicolons and tabs, and would start a cell there. */
const FORMULA_INSIDE = /([;\t\r\n])(?=[ "]*[=+\-@])/g;

/** An apostrophe stops a spreadsheet from running text as a formula. */
export function inert(text: string): string {
  if (PLAIN_NUMBER.test(text)) return text;
  return (FORMULA.test(text) ? "'" : '') + text.replace(FORMULA_INSIDE, "$1'");
}

export function quoted(text: string): string {
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function cellText(cell: Cell): string {
  if (typeof cell === 'string') return quoted(inert(cell));
  return typeof cell === 'boolean' || Number.isFinite(cell) ? String(cell) : '';
}

/** Gathers lines into a blob, which the browser may keep on disk. */
export async function linesBlob<Row>(
  rows: Iterable<Row> | AsyncIterable<Row>,
  lineOf: (row: Row) => string,
  signal?: AbortSignal,
): Promise<Blob> {
  const pieces: Blob[] = [];
  let text = BYTE_ORDER_MARK;
  for await (const row of rows) {
    text += `${lineOf(row)}\r\n`;
    if (text.length < PIECE) continue;
    pieces.push(new Blob([text]));
    text = '';
    // Lets the page draw, and hear a cancel.
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
  }
  return new Blob([...pieces, text], { type: 'text/csv' });
}

export function csvBlob(rows: Rows, signal?: AbortSignal): Promise<Blob> {
  return linesBlob(rows, (row) => row.map(cellText).join(','), signal);
}
