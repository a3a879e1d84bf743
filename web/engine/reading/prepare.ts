// The caller's side of reading: checks the options, and makes of any source what a session reads.
import type { ColumnChoice as CoreChoice, ReadingOptions } from '#core';
import { host } from '#host';
import { checkChoice, checkInteger, checkOptions } from '../checks';
import { StrataError, strataError } from '../errors';
import { type Bytes, sizeOf, slice } from './bytes';
import type { ColumnChoice, LongColumns, RatingsOptions, Source } from './types';

const MOST_BYTES = 2 ** 31;
/** Each read of a Blob has a fixed cost, so a small one is read once. */
const SMALL_BYTES = 2 ** 22;
const PATH = /^[^\r\n,;\t]{1,500}\.(csv|tsv|txt|dat|mtx|xlsx)$/i;
const ROLES = ['customer', 'product', 'rating'];
const ZIP = 'PK\x03\x04';
const OLD_OFFICE = '\xD0\xCF\x11\xE0';

/** A file of text, with what is known about it. It can be sent to a worker. */
export interface Prepared {
  bytes: Bytes;
  encoding: string | undefined;
  sheet: string | null;
  sheets: string[];
  options: ReadingOptions;
}

/** The negative positions are those of the core's ColumnChoice. */
function toChoice(column: ColumnChoice | null | undefined): CoreChoice {
  if (column === null) return { index: -1, name: '' };
  if (column === undefined) return { index: -2, name: '' };
  if (typeof column === 'string') return { index: -3, name: column };
  return { index: checkInteger('columns', column, 0, 2 ** 30), name: '' };
}

function toCoreOptions(options: RatingsOptions): ReadingOptions {
  const { columns = {}, separator = '', skipLines, header, missing } = options;
  const choice = (name: 'decimal' | 'layout' | 'customersIn', ...choices: string[]) =>
    options[name] === undefined ? '' : checkChoice(name, options[name], choices);
  if (typeof separator !== 'string' || /["\r\n]/.test(separator)) {
    throw strataError('bad-option', 'separator', separator);
  }
  if (typeof columns !== 'object' || !columns) throw strataError('bad-option', 'columns', columns);
  if (missing !== undefined && !Array.isArray(missing)) {
    throw strataError('bad-option', 'missing', missing);
  }
  const long = (Array.isArray(columns) ? {} : columns) as LongColumns;
  const stray = Object.keys(long).find((role) => !ROLES.includes(role));
  if (stray) throw strataError('misspelt-option', `columns.${stray}`, ...ROLES);
  return {
    separator,
    decimal: choice('decimal', '.', ','),
    header: header === undefined ? '' : String(Boolean(header)),
    layout: choice('layout', 'long', 'wide') || (Array.isArray(columns) ? 'wide' : ''),
    customersIn: choice('customersIn', 'rows', 'columns'),
    skippedLines: skipLines === undefined ? -1 : checkInteger('skipLines', skipLines, 0, 10_000),
    missingGiven: missing !== undefined,
    missing: missing?.map(String) ?? [],
    customer: toChoice(long.customer),
    product: toChoice(long.product),
    rating: toChoice(long.rating),
    rowLabels: toChoice(options.rowLabels),
    values: Array.isArray(columns) ? columns.map(toChoice) : [],
  };
}

function checkEncoding(label: string | undefined): string | undefined {
  try {
    return label === undefined ? undefined : new TextDecoder(label).encoding;
  } catch {
    throw strataError('bad-option', 'encoding', label);
  }
}

function toBytes(source: Source): Bytes {
  if (typeof source === 'string' && !PATH.test(source)) return new TextEncoder().encode(source);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  if (typeof source === 'object' && typeof source?.arrayBuffer === 'function') return source;
  throw strataError('bad-source');
}

export async function prepare(source: Source, options: RatingsOptions = {}): Promise<Prepared> {
  checkOptions(options).signal?.throwIfAborted();
  const bytes = toBytes(source);
  if (sizeOf(bytes) > MOST_BYTES) throw strataError('file-too-large');
  const encoding = typeof source === 'string' ? 'utf-8' : checkEncoding(options.encoding);
  const file = { bytes, encoding, sheet: null, sheets: [], options: toCoreOptions(options) };
  const small = sizeOf(bytes) <= SMALL_BYTES;
  const start = await slice(bytes, 0, small ? SMALL_BYTES : 4).catch(() => {
    throw strataError('file-gone');
  });
  const signature = String.fromCharCode(...start.subarray(0, 4));
  if (signature === OLD_OFFICE) throw strataError('old-workbook');
  if (signature !== ZIP) return small ? { ...file, bytes: start } : file;

  const read = await host.readSheet(bytes, options.sheet, options.signal);
  if ('failure' in read) throw new StrataError(read.failure);
  const { text, ...sheets } = read;
  const asCsv = { ...file.options, separator: ',', decimal: '.' };
  return { bytes: text, encoding: 'utf-8', ...sheets, options: asCsv };
}
