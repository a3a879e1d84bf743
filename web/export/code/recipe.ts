// What the Python and R scripts of "Show the code" are written from.
import type { FitSettings, RatingsSummary, Reading } from '../../engine';
import type { CodeComments } from '../../messages/share';

export interface Recipe extends Pick<FitSettings, 'centre' | 'holdout' | 'seed' | 'split'> {
  file: string;
  reading: Reading;
  summary: RatingsSummary;
  k: number;
  liked: number;
  sortBy: 'score' | 'rating';
  /** Whether any rating is hidden. */
  hides: boolean;
  /** Whether hidden ratings can be predicted: purchases, or ratings that are all equal, cannot. */
  hasRatings: boolean;
  /** Whose list to print. */
  customer: string | undefined;
  comments: CodeComments;
}

/** Notes on what Strata left out or tidied by rules that a short script does not have. */
const BEYOND_SCRIPTS = /^unreadable-|^(returns|summary-rows|odd-spaces|yes-no|guests)$/;
/** Past this many cells, a script uses a sparse solver. */
const MOST_DENSE_CELLS = 1e7;

export function scriptsCanRead(
  { sheet, separator, values, header }: Reading,
  { notes }: RatingsSummary,
): boolean {
  return (
    sheet === null &&
    /^[\t -~]$/.test(separator) &&
    !(header && values.some(({ name }) => !name)) &&
    !notes.some(({ code }) => BEYOND_SCRIPTS.test(code))
  );
}

/** How to read the ratings as the page exports them. */
export function tidyReading(reading: Reading): Reading {
  const columnNames = ['customer', 'product', 'rating'];
  const [customer = null, product = null, rating = null] = columnNames.map((name, index) => ({
    name,
    index,
  }));
  return {
    ...{
      ...reading,
      columnNames,
      customer,
      product,
      rating,
      layout: 'long',
      missing: [],
      merged: false,
    },
    ...{
      encoding: 'utf-8',
      separator: ',',
      decimal: '.',
      skipLines: 0,
      header: true,
      shortHeader: false,
    },
  };
}

export const isLarge = ({ summary, k }: Recipe) =>
  summary.customers * summary.products > MOST_DENSE_CELLS &&
  3 * k < Math.min(summary.customers, summary.products) - 30;

/** How many singular values to find and print. */
export const valueCount = ({ summary, k }: Recipe) =>
  Math.min(Math.max(k, 10), summary.customers, summary.products);

export const missingNumbers = ({ missing }: Reading) =>
  missing.map((code) => Number(code.replace(',', '.') || Number.NaN)).filter(Number.isFinite);

/** A string as both languages write it, on one line. R needs `ascii` to compare it in any locale. */
export function literal(text: string, ascii = false): string {
  const escaped = (sign: string) => {
    // Neither a zero nor half a surrogate pair can stand in an R string.
    const point = /[\0\p{Cs}]/u.test(sign) ? 0xfffd : (sign.codePointAt(0) ?? 0);
    const [mark, digits] = point > 0xffff ? ['U', 8] : ['u', 4];
    return sign === '\t' ? '\\t' : `\\${mark}${point.toString(16).padStart(digits, '0')}`;
  };
  const unsafe = ascii ? /[^ -~]/gu : /[\p{C}\p{Zl}\p{Zp}]/gu;
  return `"${text.replace(/["\\]/g, '\\$&').replace(unsafe, escaped)}"`;
}

/** A comment that names a column, at the end of a line. */
export const naming = (column: { name: string } | null) =>
  column?.name ? `  # ${literal(column.name)}` : '';

/** Whether some positions count up one by one, so that a range can stand for them. */
export const isRun = (positions: number[]) =>
  positions.every((position, at) => position === (positions[0] ?? 0) + at);

/** Joins the lines that apply. */
export const script = (...lines: (string | false | undefined)[]) =>
  lines.filter((line) => typeof line === 'string').join('\n');
