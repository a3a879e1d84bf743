// The one CSV writer.

import { pause } from '../engine/pause';
import type { Batched, Cell, Rows } from './offer';

/** Without it, Excel does not read UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';
/** Text leaves the script's memory in pieces of about this many characters. */
const PIECE = 1 << 18;

/** Most labels are such, and then need no further look. */
const HARMLESS = /^\w[^",;\t\r\n]*(?<!\s)$/;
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
  if (typeof cell === 'string') return HARMLESS.test(cell) ? cell : quoted(inert(cell));
  return typeof cell === 'boolean' || Number.isFinite(cell) ? String(cell) : '';
}

function rowText(row: readonly Cell[]): string {
  let text = cellText(row[0]);
  for (let at = 1; at < row.length; at++) text += `,${cellText(row[at])}`;
  return text;
}

/** Gathers lines into a blob, which the browser may keep on disk. */
export async function linesBlob<Row>(
  rows: Batched<Row>,
  lineOf: (row: Row) => string,
  signal?: AbortSignal,
): Promise<Blob> {
  const pieces: Blob[] = [];
  let text = BYTE_ORDER_MARK;
  for await (const batch of Symbol.asyncIterator in rows ? rows : [rows]) {
    for (const row of batch) {
      text += `${lineOf(row)}\r\n`;
      if (text.length < PIECE) continue;
      pieces.push(new Blob([text]));
      text = '';
      await pause(signal);
    }
  }
  return new Blob([...pieces, text], { type: 'text/csv' });
}

export const csvBlob = (rows: Rows, signal?: AbortSignal): Promise<Blob> =>
  linesBlob(rows, rowText, signal);
