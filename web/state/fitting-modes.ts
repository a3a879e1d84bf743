// The modes in which files plainly belong, judged from their first rows.
import { type Preview, type PreviewOptions, previewFile } from '../engine';
import type { ModeName } from './settings';

const LEAST_WORDS = 6;
const TOP_RATING = 10;
/** A workbook is unpacked whole to show its first rows. */
const LARGEST_WORKBOOK = 2 ** 21;

const look = (file: File, as: PreviewOptions['as']) => previewFile(file, { as }).catch(() => null);

/** NaN for an empty cell. Thousands are not told from decimals, which a hint can do without. */
function numbersIn({ rows, reading }: Preview, columns: { index: number }[]): number[] {
  const number = (cell = '') =>
    Number.parseFloat(cell.replace(',', reading.decimal === ',' ? '.' : '').replace('−', '-'));
  return rows.flatMap((row) => columns.map(({ index }) => number(row[index])));
}

function onRatingScale(numbers: number[]): boolean {
  const given = numbers.filter((value) => !Number.isNaN(value));
  return given.every((value) => Math.abs(value) <= TOP_RATING && Number.isInteger(2 * value));
}

const emptyShare = (numbers: number[]) => numbers.filter(Number.isNaN).length / numbers.length;

function holdsRatings(preview: Preview | null): boolean {
  if (!preview || preview.question) return false;
  const { rating, layout, values, missing } = preview.reading;
  if (layout === 'long') return !!rating && onRatingScale(numbersIn(preview, [rating]));
  const numbers = numbersIn(preview, values.slice(0, 40));
  return missing.length > 0 || (onRatingScale(numbers) && emptyShare(numbers) > 0.3);
}

/** Beside no numbers, what looks like cells may be the words or the clauses of a line. */
function holdsProse({ rows }: Preview, wholeLines: boolean): boolean {
  const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
  const isProse = (text: string) =>
    [...segmenter.segment(text.slice(0, 200))].filter(({ segment }) => /\p{L}/u.test(segment))
      .length >= LEAST_WORDS;
  const prose = rows.filter((row) => (wholeLines ? [row.join(' ')] : row).some(isProse));
  return 2 * prose.length > rows.length;
}

async function modesOfFile(file: File): Promise<ModeName[]> {
  if (/^image\/(?!svg)/.test(file.type)) return ['image'];
  if (/\.xlsx$/i.test(file.name) && file.size > LARGEST_WORKBOOK) return [];
  const [ratings, table] = [await look(file, 'ratings'), await look(file, 'table')];
  const texts = await look(file, 'texts');
  const plainText = /\.(txt|md)$/i.test(file.name) && !table?.reading.values.length;
  const modes: ModeName[] = texts && holdsProse(texts, plainText) ? ['text'] : [];
  if (holdsRatings(ratings)) return ['ratings', ...modes];
  if (!table || table.reading.values.length < 2) return modes;
  // An order export has quantities and prices, and is no table of measurements.
  const { layout, rating, header } = ratings?.reading ?? {};
  if (layout === 'long' && !rating && header && !ratings?.question) return ['ratings'];
  const numbers = numbersIn(table, table.reading.values.slice(0, 40));
  const counts = numbers.every((value) => Number.isNaN(value) || (value >= 0 && value % 1 === 0));
  const couldBeRatings = onRatingScale(numbers) || emptyShare(numbers) > 0.4;
  if (counts) modes.push('counts');
  if (couldBeRatings) modes.push('ratings');
  return ['table', ...modes];
}

/** None where nothing is plain. */
export async function fittingModes(files: File[]): Promise<ModeName[]> {
  const [first = [], second] = await Promise.all(files.slice(0, 2).map(modesOfFile));
  if (!second) return first.includes('table') ? [...first, 'two-tables'] : first;
  if (files.length === 2 && first.includes('table') && second.includes('table')) {
    return ['two-tables'];
  }
  if (files.length === 2 && [...first, ...second].includes('ratings')) return ['ratings'];
  return first.includes('text') && second.includes('text') ? ['text'] : [];
}
