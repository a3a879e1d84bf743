// The SVD of a small editable matrix, worked as on paper.
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import {
  LARGEST_CELL,
  PRESET,
  SIZES,
  STAGES,
  type Worksheet,
  worksheetOf,
} from '../../lessons/by-hand';
import { lessonWords } from '../../messages/lessons';
import type { Page } from '../page';
import { type Panel, panel } from '../panel';
import { sliderPanel } from '../slider-panel';
import { addStyles } from '../styles';
import { select, toggleButton } from '../widgets';
import styles from './by-hand.css?inline';

addStyles(styles);

type Worked = NonNullable<Worksheet['worked']>;
type Part = (page: Page, sheet: Worksheet, worked: Worked) => Omit<Panel, 'name' | 'title'>;

const SUBSCRIPTS = '₁₂₃₄₅₆';
/** Smaller than the page's two decimals can show. */
const UNSEEN = 0.005;

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

function matrix(
  name: string,
  [rows, columns]: [number, number],
  cell: (row: number, column: number) => unknown,
  head?: (column: number) => unknown,
) {
  return html`<table class="matrix">
    <caption>${name}</caption>
    ${head ? html`<thead><tr>${upTo(columns).map((column) => html`<th scope="col">${head(column)}</th>`)}</tr></thead>` : nothing}
    <tbody>${upTo(rows).map(
      (row) => html`<tr>${upTo(columns).map((column) => html`<td>${cell(row, column)}</td>`)}</tr>`,
    )}</tbody>
  </table>`;
}

/** The cells of a matrix that is stored row after row. */
const cellsOf =
  ({ words }: Page, values: Float64Array, columns: number) =>
  (row: number, column: number) =>
    words.f.number(values[row * columns + column] ?? 0);

const shapeOf = (cells: number[][]): [number, number] => [cells.length, cells[0]?.length ?? 0];

const editor: Part = (page, sheet) => {
  const t = lessonWords(page.words).byHand;
  const [rows, columns] = shapeOf(sheet.cells);
  const input = (row: number, column: number) => {
    const typed = ({ target }: { target: HTMLInputElement }) => {
      if (!target.checkValidity()) return;
      const line = (sheet.cells[row] ?? []).with(column, target.valueAsNumber);
      sheet.change({ cells: sheet.cells.with(row, line) });
    };
    // A plain binding would rewrite half-typed text such as "-1.0".
    const show = (input?: Element) => {
      if (input instanceof HTMLInputElement && !input.matches(':focus')) left({ target: input });
    };
    const left = ({ target }: { target: HTMLInputElement }) => {
      target.value = String(sheet.cells[row]?.[column] ?? 0);
    };
    return html`<input type="number" required step="any" min=${-LARGEST_CELL} max=${LARGEST_CELL}
      aria-label=${t.cell(row + 1, column + 1)} ${ref(show)}
      @input=${typed} @blur=${left}>`;
  };
  const size = (label: string, count: number, choose: (count: number) => void) =>
    select(
      label,
      String(count),
      SIZES.map((size) => [String(size), String(size)]),
      (size) => choose(Number(size)),
    );
  return {
    tools: html`${size(t.rows, rows, (count) => sheet.resize(count, columns))} ×
      ${size(t.columns, columns, (count) => sheet.resize(rows, count))}
      <button class="small" @click=${() => sheet.change({ cells: PRESET })}>${t.preset}</button>`,
    body: () => html`<div class="matrices">${matrix('A', [rows, columns], input)}</div>`,
  };
};

const products: Part = (page, _, { cells, ata, aat }) => {
  const { f } = page.words;
  const [rows, columns] = shapeOf(cells);
  const terms = cells.map(([first = 0, second = 0]) => `${f.number(first)}×${f.number(second)}`);
  const working = `${terms.join(' + ')} = ${f.number(ata[1] ?? 0)}`;
  return {
    lead: lessonWords(page.words).byHand.firstTwoColumns(working),
    body: () => html`<div class="matrices">
      ${matrix('AᵀA', [columns, columns], cellsOf(page, ata, columns))}
      ${matrix('AAᵀ', [rows, rows], cellsOf(page, aat, rows))}
    </div>`,
  };
};

const eigen: Part = (page, sheet, { ataValues, aatValues, weights }) => {
  const t = lessonWords(page.words).byHand;
  const row = (name: string, values: Float64Array) =>
    matrix(name, [1, values.length], cellsOf(page, values, 0));
  return {
    body: () => html`<div class="matrices">
      ${row(t.valuesOf('AᵀA'), ataValues)} ${row(t.valuesOf('AAᵀ'), aatValues)}
      ${sheet.stage >= STAGES.factors ? row('σ = √λ', weights) : nothing}
    </div>`,
  };
};

const factors: Part = (page, sheet, { cells, u, v, weights, matched }) => {
  const t = lessonWords(page.words).byHand;
  const [rows, columns] = shapeOf(cells);
  const { rank } = sheet;
  const signs = sheet.stage >= STAGES.product;
  const head = (side: 'u' | 'v') => (layer: number) => {
    const name = `${side}${SUBSCRIPTS[layer]}`;
    if (!signs || (side === 'u' && matched)) return name;
    const flipped = (sheet.flips[side] & (1 << layer)) !== 0;
    return toggleButton(`± ${name}`, flipped, () => sheet.flip(side, layer), t.flip(name));
  };
  const diagonal = (row: number, column: number) =>
    page.words.f.number(row === column ? (weights[row] ?? 0) : 0);
  return {
    tools: signs ? toggleButton('u = Av/σ', matched, () => sheet.match(!matched)) : nothing,
    lead: rank === 0 ? t.allZero : matched ? t.uFromV : t.uFromAat,
    body: () => html`<div class="matrices">
      ${matrix('U', [rows, rank], cellsOf(page, u, rank), head('u'))}
      ${matrix('Σ', [rank, rank], diagonal, (layer) => `σ${SUBSCRIPTS[layer]}`)}
      ${matrix('V', [columns, rank], cellsOf(page, v, rank), head('v'))}
    </div>`,
  };
};

const product: Part = (page, sheet, worked) => {
  const t = lessonWords(page.words).byHand;
  const { cells, largestError, k } = worked;
  const [rows, columns] = shapeOf(cells);
  const text = cellsOf(page, worked.product, columns);
  const cell = (row: number, column: number) =>
    Math.abs((worked.product[row * columns + column] ?? 0) - (cells[row]?.[column] ?? 0)) < UNSEEN
      ? text(row, column)
      : html`<mark>${text(row, column)}</mark>`;
  // Repeated eigenvalues leave more than the sign open.
  const unpaired = worked.agreements.some((agreement) => Math.abs(agreement) < 0.999);
  const cause = unpaired
    ? t.unpaired
    : sheet.mismatched.some((layer) => layer < k)
      ? t.wrongSign
      : t.layersLeftOut;
  return {
    body: () => html`<div class="matrices">${matrix('UΣVᵀ', [rows, columns], cell)}</div>
      <p aria-live="polite">${largestError < UNSEEN ? html`<b>${t.equal}</b>` : [t.differs(largestError), cause]}</p>`,
  };
};

const PARTS: Record<keyof typeof STAGES, Part> = {
  matrix: editor,
  products,
  eigen,
  factors,
  product,
};

function slider(page: Page, { k, rank }: Worksheet, { weights }: Worked) {
  const unknown = new Float64Array();
  const spectrum = { weights, squaresKept: unknown, weightsKept: unknown, plateauAfter: 0 };
  return sliderPanel(page, {
    k,
    most: rank,
    spectrum: { ...spectrum, complete: true, converged: true },
    lead: '',
  });
}

export function byHandView(page: Page) {
  const sheet = worksheetOf(page);
  const { worked, stage } = sheet;
  if (!worked) return html`<p class="waiting">${page.words.page.waiting}</p>`;
  const { titles } = lessonWords(page.words).byHand;
  const shown = (Object.keys(PARTS) as (keyof typeof STAGES)[]).filter(
    (name) => STAGES[name] <= stage,
  );
  return html`${stage >= STAGES.product ? slider(page, sheet, worked) : nothing}
    <div class="by-hand">${shown.map((name) =>
      panel(page, {
        ...PARTS[name](page, sheet, worked),
        name: `hand-${name}`,
        title: titles[name],
        opened: true,
      }),
    )}</div>`;
}
