import {
  type Preview,
  previewFile,
  type RatingsOptions,
  type Reading,
  StrataError,
  sortFiles,
} from '../engine';
import { strataError } from '../engine/errors';
import type { Remark } from '../messages/remark';

import type { Source } from './workspace';

export type ColumnUse = 'customer' | 'product' | 'rating' | 'rowLabels' | 'values' | 'unused';

const LONG_USES = ['customer', 'product', 'rating'] as const;

export function columnUse(reading: Reading, index: number): ColumnUse {
  const single = [...LONG_USES, 'rowLabels' as const].find((use) => reading[use]?.index === index);
  return single ?? (reading.values.some((column) => column.index === index) ? 'values' : 'unused');
}

const longColumns = ({ customer, product, rating }: Reading) => ({
  customer: customer?.index,
  product: product?.index,
  rating: rating?.index ?? null,
});

/** The options that answer a question with the reading that is shown. */
function answer({ code }: Remark, reading: Reading): RatingsOptions {
  if (code === 'ambiguous-decimal') return { decimal: reading.decimal };
  if (code === 'ambiguous-zeros' || code === 'ambiguous-missing')
    return { missing: reading.missing };
  if (!code.startsWith('ambiguous')) return {};
  return reading.layout === 'long' ? { columns: longColumns(reading) } : { layout: 'wide' };
}

/** A way of reading a file that the user is trying out, with its preview. */
export class ReadingDraft {
  options: RatingsOptions;
  /** The last one that could be made. */
  preview: Preview | undefined;
  failure: Remark | undefined;
  names: File | undefined;
  private file: File | undefined;
  private previewing = Promise.resolve();

  /** `asked` is why the file did not open, if it did not. */
  constructor(
    readonly source: Source,
    readonly kind: 'ratings' | 'table' | 'texts',
    readonly asked: Remark | undefined,
    private readonly changed: () => void,
  ) {
    this.options = { ...source.reading };
    if (this.doubtedCode) this.options.missing = [this.doubtedCode];
    this.set({});
  }

  /** The number that may or may not mean "not rated", if that is the question. */
  get doubtedCode(): string | undefined {
    if (this.asked?.code === 'ambiguous-zeros') return '0';
    return this.asked?.code === 'ambiguous-missing' ? this.asked.values[0] : undefined;
  }

  set(patch: RatingsOptions): void {
    this.options = { ...this.options, ...patch };
    this.previewing = this.previewing.then(() => this.refresh());
  }

  /** For a change after which the columns are others. */
  reshape(patch: RatingsOptions): void {
    this.set({ columns: undefined, rowLabels: undefined, ...patch });
  }

  use(index: number, use: ColumnUse, reading: Reading): void {
    const before = columnUse(reading, index);
    if (reading.layout === 'long') {
      const columns: Record<string, number | null | undefined> = longColumns(reading);
      // The column that had this use takes the other one, so that a swap is one step.
      const vacated = before === 'rating' ? null : undefined;
      if (before !== 'unused') columns[before] = columns[use] ?? vacated;
      if (use !== 'unused') columns[use] = index;
      this.set({ layout: 'long', columns });
      return;
    }
    const others = reading.values.map((column) => column.index).filter((other) => other !== index);
    const kept = reading.layout === 'texts' ? [] : others;
    const labels = before === 'rowLabels' ? null : (reading.rowLabels?.index ?? null);
    this.set({
      rowLabels: use === 'rowLabels' ? index : labels,
      columns: use === 'values' ? [...kept, index].sort((a, b) => a - b) : others,
    });
  }

  /** The source and the options that give what the preview shows, with no question left. */
  async settled(): Promise<[Source, RatingsOptions]> {
    await this.previewing;
    const { preview, source, file, names } = this;
    const answers = [this.asked, preview?.question].map(
      (question) => question && preview && answer(question, preview.reading),
    );
    const files = names && file ? [file, names] : source.files;
    return [{ ...source, files }, Object.assign({}, this.options, ...answers)];
  }

  private async refresh(): Promise<void> {
    try {
      const { files } = this.source;
      this.file ??= this.kind === 'ratings' ? (await sortFiles(files)).ratings : files[0];
      this.preview = await previewFile(this.file as File, { ...this.options, as: this.kind });
      this.failure = undefined;
    } catch (error) {
      this.failure = (error instanceof StrataError ? error : strataError('crashed', error)).remark;
    }
    this.changed();
  }
}
