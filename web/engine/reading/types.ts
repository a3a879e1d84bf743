import type { LongCall } from '../connection';
import type { Note } from '../errors';

/** A file, its bytes, or the text itself, such as cells pasted from a spreadsheet. */
export type Source = Blob | Uint8Array | ArrayBuffer | string;

/** A column's name in the header, or its position from 0. */
export type ColumnChoice = string | number;

/** Whatever is left out is worked out from the file. */
export interface FileOptions extends LongCall {
  /** Any label that `TextDecoder` knows. */
  encoding?: string | undefined;
  /** A workbook's sheet, by name or by position from 0. By default, the first that holds a table. */
  sheet?: string | number | undefined;
  /** `' '` stands for any run of spaces. */
  separator?: string | undefined;
  decimal?: '.' | ',' | undefined;
  /** The number of lines above the header, or above the first row. */
  skipLines?: number | undefined;
  header?: boolean | undefined;
  /** Codes for a missing value, beside empty cells, `NA` and the like. With `[]`, none is assumed. */
  missing?: readonly (string | number)[] | undefined;
  /** The column that names the rows of a wide file or a table; `null` for none. */
  rowLabels?: ColumnChoice | null | undefined;
}

export interface LongColumns {
  customer?: ColumnChoice | undefined;
  product?: ColumnChoice | undefined;
  /** With `null`, each line is a purchase. */
  rating?: ColumnChoice | null | undefined;
}

export interface RatingsOptions extends FileOptions {
  layout?: 'long' | 'wide' | undefined;
  /** The three columns of a long file, or those that hold the ratings of a wide one. */
  columns?: LongColumns | readonly ColumnChoice[] | undefined;
  customersIn?: 'rows' | 'columns' | undefined;
  /** A second file, with a column of product ids and one of names. */
  names?: Source | undefined;
}

export interface TableOptions extends FileOptions {
  /** By default, every column of numbers. */
  columns?: readonly ColumnChoice[] | undefined;
}

export interface Column {
  /** From 0. */
  index: number;
  /** Empty where the header gives none. */
  name: string;
}

/** How a file was read. */
export interface Reading {
  /** A `TextDecoder` label. Plain ASCII and workbooks count as `utf-8`. */
  encoding: string;
  /** The sheet that was read, and all of them. `null` and `[]` unless the file is a workbook. */
  sheet: string | null;
  sheets: string[];
  separator: string;
  decimal: '.' | ',';
  /** Lines above the header, or above the first row. */
  skipLines: number;
  header: boolean;
  /** The header has no cell above the row labels, as R's `write.table` leaves it. */
  shortHeader: boolean;
  /** One for each column of the file. */
  columnNames: string[];
  layout: 'long' | 'wide' | 'table' | 'texts';
  /** The codes taken for a missing value, beside empty cells, `NA` and the like. */
  missing: string[];
  /** The columns of a long file. With no `rating`, its lines are purchases. */
  customer: Column | null;
  product: Column | null;
  rating: Column | null;
  productName: Column | null;
  /** A purchase is a return where `sign` is negative, or where `status` says so. */
  sign: Column | null;
  status: Column | null;
  /** The columns of the other layouts. */
  rowLabels: Column | null;
  values: Column[];
  /** Those that hold numbers, and so could be among `values`. */
  numberColumns: Column[];
  customersIn: 'rows' | 'columns';
  /** Some pair was repeated, and became its mean or, for purchases, its count. */
  merged: boolean;
}

export interface Preview {
  /** The best guess, even where the file is ambiguous. */
  reading: Reading;
  /** The first rows below the header, cut to their first 50 cells. */
  rows: string[][];
  /** What is ambiguous in those rows, if anything. */
  question: Note | null;
}
