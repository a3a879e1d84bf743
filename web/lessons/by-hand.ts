// The by-hand view's matrix and signs, and what lessons can read and change of them.
import { type ByHand, type ByHandRequest, ByHandSolver } from '../engine/by-hand';
import { Latest } from '../state/latest';
import type { Page } from '../views/page';
import type { Live } from './live';
import { perPage } from './per-page';

/** Its eigenvalues are 100, 16 and 8, and its second layer falls into the sign trap. */
export const PRESET = [
  [2, 0, 3, 3, 3],
  [0, 2, 3, 3, 3],
  [4, 2, 1, 1, 3],
  [2, 4, 1, 1, 3],
];
export const SIZES = [2, 3, 4, 5, 6];
export const LARGEST_CELL = 999;
/** How much of the working shows. */
export const STAGES = { matrix: 1, products: 2, eigen: 3, factors: 4, product: 5 };

const NO_FLIPS = { u: 0, v: 0 };

export class Worksheet {
  stage = 0;
  cells = PRESET;
  matched = false;
  flips = NO_FLIPS;
  /** The latest answer, with the question that it answers. */
  worked: (ByHand & ByHandRequest) | undefined;
  private asked = '';
  private answered = '';
  private readonly solver = new ByHandSolver();
  private readonly answers = new Latest<[ByHandRequest, ByHand]>(
    ([request, answer]) => {
      this.worked = { ...request, ...answer };
      this.answered = JSON.stringify(request);
      this.page.changed();
    },
    (error) => this.page.fail(error),
  );

  constructor(private readonly page: Page) {
    page.addEventListener('change', () => this.follow());
  }

  get rank(): number {
    return this.worked?.weights.length ?? 0;
  }

  get k(): number {
    return Math.min(this.request.k, this.rank);
  }

  get settled(): boolean {
    return this.stage === 0 || this.answered === JSON.stringify(this.request);
  }

  /** The layers, from 0, whose u is not Av/σ. */
  get mismatched(): number[] {
    return [...(this.worked?.agreements ?? [])].flatMap((agreement, layer) =>
      agreement < 0.999 ? [layer] : [],
    );
  }

  change(patch: Partial<Pick<this, 'stage' | 'cells' | 'matched' | 'flips'>>): void {
    Object.assign(this, patch);
    this.page.toggle('by-hand', this.stage > 0);
  }

  match(matched: boolean): void {
    this.change({ matched, flips: NO_FLIPS });
  }

  flip(side: 'u' | 'v', layer: number): void {
    this.change({ flips: { ...this.flips, [side]: this.flips[side] ^ (1 << layer) } });
  }

  resize(rows: number, columns: number): void {
    const cells = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => this.cells[row]?.[column] ?? 0),
    );
    this.change({ cells });
  }

  private get request(): ByHandRequest {
    const { cells, matched, flips } = this;
    return { cells, matched, flips, k: this.page.settings.k ?? Math.max(...SIZES) };
  }

  private follow(): void {
    const { request } = this;
    const wanted = this.stage > 0 && this.page.opened ? JSON.stringify(request) : '';
    if (wanted === this.asked) return;
    this.asked = wanted;
    if (wanted) this.answers.ask(async () => [request, await this.solver.solve(request)]);
    else {
      this.answers.forget();
      this.solver.close();
    }
  }
}

export const worksheetOf = perPage((page) => new Worksheet(page));

function isMatrix(given: unknown): boolean {
  const isList = (list: unknown): list is unknown[] =>
    Array.isArray(list) && SIZES.includes(list.length);
  const isCell = (cell: unknown) => typeof cell === 'number' && Math.abs(cell) <= LARGEST_CELL;
  return (
    isList(given) &&
    given.every((row) => isList(row) && row.length === (given[0] as []).length && row.every(isCell))
  );
}

const reading =
  (read: (sheet: Worksheet, layer: number) => number | boolean | undefined) =>
  (_: unknown, part: string, page: Page) =>
    read(worksheetOf(page), Number(part || 1) - 1);

const switching = <Given>(
  accepts: (given: unknown) => boolean,
  set: (sheet: Worksheet, given: Given | null) => void,
) => ({
  accepts,
  set: (_: unknown, given: unknown, page: Page) => set(worksheetOf(page), given as Given | null),
});

export const byHand: Live = {
  values: {
    handLambda: reading(({ worked }, layer) => worked?.ataValues[layer]),
    handSigma: reading(({ worked }, layer) => worked && (worked.weights[layer] ?? 0)),
    handRank: reading(({ rank }) => rank),
    handK: reading(({ k }) => k),
    handError: reading(({ worked }) => worked?.largestError),
    handMismatches: reading(({ mismatched }) => mismatched.length),
    handFlip: reading(({ flips }) => flips.v !== 0),
  },
  switches: {
    byHand: switching<number>(
      (given) => Object.values(STAGES).includes(given as number),
      (sheet, stage) => sheet.change({ stage: stage ?? 0 }),
    ),
    handCells: switching<number[][]>(isMatrix, (sheet, cells) =>
      sheet.change({ cells: cells ?? PRESET }),
    ),
    handSigns: switching<string>(
      (given) => given === 'separate' || given === 'matched',
      (sheet, signs) => sheet.match(signs === 'matched'),
    ),
    handFlip: switching<boolean>(
      (given) => typeof given === 'boolean',
      (sheet, on) => sheet.change({ flips: { ...sheet.flips, v: Number(on) } }),
    ),
  },
  controls: Object.keys(STAGES).map((stage) => `hand-${stage}`),
  settled: (_, page) => worksheetOf(page).settled,
};
