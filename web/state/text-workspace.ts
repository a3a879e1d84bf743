import type { LongCall } from '../engine';
import type { LayersRequest } from '../engine/decomposition-types';
import type { Lsa, Texts } from '../engine/texts';
import type { LayerTerms, TextEntry, TextSearch } from '../engine/texts-types';
import type { Words } from '../messages';
import { textWords } from '../messages/text';
import type { App } from './app';
import type { SplitBy } from './documents';
import { LayersWorkspace } from './layers-workspace';
import type { Settings } from './settings';

const MATCHES = 8;
const TERMS = 5;

export interface TextView extends TextSearch {
  query: string;
  /** The query on every layer, so that it holds still on the map as k moves. */
  position: Float64Array;
  terms: LayerTerms[];
  selected: TextEntry | undefined;
}

/** Open documents: their layers, and what the query finds in k of them. */
export class TextWorkspace extends LayersWorkspace<Lsa, TextView> {
  /** No weight is negative, so the first layer says only how typical a document is. */
  override axes: [number, number] = [1, 2];
  protected override readonly hasHeatMap = false;
  private readonly terms = new WeakMap<Lsa, Promise<LayerTerms[]>>();

  constructor(
    readonly texts: Texts,
    readonly splitBy: SplitBy,
    app: App,
  ) {
    super(app);
  }

  readonly documents = (indexes: number[], result = this.result): Promise<TextEntry[]> =>
    result.call((remote) => remote.documents(indexes));

  protected deciding({ layers, common }: Settings): Settings {
    return { layers, common };
  }

  protected decompose({ layers, common }: Settings, call: LongCall): Promise<Lsa> {
    return this.texts.lsa({ ...call, maxK: layers, maxDf: common });
  }

  protected working(words: Words): string {
    return textWords(words).working;
  }

  /** No hidden data can choose it, so this is a rule of thumb: more documents hold more topics. */
  protected usualK({ sizes }: Lsa): number {
    return Math.max(2, Math.round(Math.sqrt(sizes.rows / 2)));
  }

  protected override extraState(): string {
    return this.settings.query ?? '';
  }

  protected async askExtra(result: Lsa, { k, selected }: LayersRequest): Promise<TextView> {
    const query = this.extraState();
    const allTerms = this.terms.get(result) ?? result.terms({ count: TERMS });
    this.terms.set(result, allTerms);
    const [found, position, terms, [entry]] = await Promise.all([
      result.search(query, { k, count: MATCHES }),
      result.call((remote) => remote.foldIn(query)),
      allTerms,
      this.documents(selected.rows === null ? [] : [selected.rows], result),
    ]);
    return { ...found, query, position, terms, selected: entry };
  }

  protected summary(): object {
    return this.texts.summary;
  }

  protected closeData(): void {
    this.texts.close();
  }
}
