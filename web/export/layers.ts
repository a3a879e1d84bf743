// The tables that any decomposition can be saved as.
import type { Decomposition, Labelled, Part } from '../engine';
import type { Cell } from './offer';

/** About this many numbers cross from the worker at once. */
const BATCH = 200_000;

function* parts(rows: number, width: number): Generator<{ first: number; count: number }> {
  const count = Math.ceil(BATCH / Math.max(1, width));
  for (let first = 0; first < rows; first += count) yield { first, count };
}

export const layerNames = (k: number) =>
  Array.from({ length: k }, (_, layer) => `layer_${layer + 1}`);

/** A label, then one number a layer. */
export async function* layerRows(
  size: number,
  k: number,
  ask: (part: Part) => Promise<Labelled>,
): AsyncGenerator<Cell[][]> {
  yield [['label', ...layerNames(k)]];
  for (const part of parts(size, k)) {
    const { labels, values } = await ask(part);
    yield labels.map((label, row) => [label, ...(values[row] ?? [])]);
  }
}

export async function* rebuiltRows(
  result: Pick<Decomposition, 'labels' | 'reconstruct'>,
  k: number,
): AsyncGenerator<Cell[][]> {
  const [rows, columns] = await Promise.all([result.labels('rows'), result.labels('columns')]);
  yield [['label', ...columns]];
  for (const part of parts(rows.length, columns.length)) {
    const values = await result.reconstruct(k, part);
    yield values.map((cells, row) => [rows[part.first + row], ...cells]);
  }
}

/** `more` holds further columns by name, with one number a layer. */
export function spectrumRows(
  { spectrum, eigenvalues }: Pick<Decomposition, 'spectrum' | 'eigenvalues'>,
  more: Record<string, number[]> = {},
): Cell[][] {
  const { weights, squaresKept } = spectrum;
  return [
    ['layer', 'singular_value', 'eigenvalue', 'cumulative_share', ...Object.keys(more)],
    ...eigenvalues.map((eigenvalue, layer) => [
      ...[layer + 1, weights[layer], eigenvalue, squaresKept[layer + 1]],
      ...Object.values(more).map((values) => values[layer]),
    ]),
  ];
}
