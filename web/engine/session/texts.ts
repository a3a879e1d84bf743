import { proxy } from 'comlink';
import type { Corpus, Decomposition, Lsa } from '#core';
import { type Remark, remark } from '../../messages/remark';
import type { Prepared } from '../reading/prepare';
import type { Reading } from '../reading/types';
import type { LayerTerms, TextEntry, TextMatch, TextSearch } from '../texts-types';
import { type Core, refusal } from './core';
import { DecompositionSession, decompose } from './decomposition';
import { held } from './figures';
import { pacer, part, type Report } from './pace';
import { plainWords } from './plain-words';
import { readTextColumn } from './reading';

const OPENING = /^.{0,200}/su;
/** About this many characters cross into the core at once. */
const BATCH = 1 << 16;
const BY_WORDS = -1;

function openingOf(text: string): string {
  const trimmed = text.trim();
  const opening = OPENING.exec(trimmed)?.[0] ?? '';
  return opening.replace(/\s+/g, ' ') + (opening.length < trimmed.length ? '…' : '');
}

export class LsaSession extends DecompositionSession {
  constructor(
    core: Core,
    handle: Decomposition,
    private readonly lsa: Lsa,
    private readonly texts: readonly string[],
  ) {
    super(core, handle);
  }

  find(query: string, k: number, count: number): TextSearch {
    const words = plainWords(query);
    const position = this.lsa.foldIn(words);
    return {
      matches: this.matches(words, k, count),
      wordMatches: this.matches(words, BY_WORDS, count),
      coordinates: Array.from({ length: k }, (_, layer) => position[layer] ?? 0),
      unknown: this.lsa.unknownTerms(words),
    };
  }

  foldIn(query: string): Float64Array {
    return this.lsa.foldIn(plainWords(query));
  }

  documents(indexes: number[]): TextEntry[] {
    return indexes.map((index) => this.document(index));
  }

  terms(k: number, count: number): LayerTerms[] {
    const layers = this.handle.layers();
    const end = (layer: number, sign: number) => {
      const indexes = layers.endOfLayer(this.core.Side.columns, layer, sign, count);
      const coordinates = this.figures('coordinates', 'columns', indexes, layer, layer + 1);
      return this.names('columns', indexes)
        .map((term, rank) => ({ term, coordinate: coordinates[rank] ?? 0 }))
        .filter(({ coordinate }) => Math.abs(coordinate) > 1e-6);
    };
    return Array.from({ length: Math.min(k, layers.count()) }, (_, layer) => ({
      high: end(layer, 1),
      low: end(layer, -1),
    }));
  }

  override close(): void {
    this.lsa.delete();
    super.close();
  }

  private document(index: number): TextEntry {
    const opening = openingOf(this.texts[index] ?? '');
    return { index, label: this.entry('rows', index).name, opening };
  }

  private matches(words: string, k: number, count: number): TextMatch[] {
    const pairs = this.lsa.matches(words, k, count);
    return Array.from({ length: pairs.length / 2 }, (_, rank) => {
      const [index = 0, cosine = 0] = pairs.subarray(2 * rank);
      return { ...this.document(index), cosine, shared: this.lsa.sharedTerms(words, index) };
    });
  }
}

/** Some documents, where they are held. */
export class TextsSession {
  private readonly corpus: Corpus;
  private notes: Remark[] = [];
  private reading: Reading | null = null;

  private constructor(
    private readonly core: Core,
    private readonly texts: readonly string[],
    private readonly labels: readonly string[],
  ) {
    this.corpus = held(core.emptyCorpus());
  }

  static async open(
    core: Core,
    texts: readonly string[],
    labels: readonly string[],
    report: Report,
  ) {
    const session = new TextsSession(core, texts, labels);
    const pace = pacer(report);
    for (let next = 0; next < texts.length; ) {
      let batch = '';
      while (next < texts.length && batch.length < BATCH) {
        batch += `${plainWords(texts[next++] ?? '').replaceAll('\0', ' ')}\0`;
      }
      session.corpus.addAll(new TextEncoder().encode(batch));
      await pace(next / texts.length);
    }
    if (session.corpus.termCount() === 0) throw refusal('no-words');
    return session;
  }

  static async openColumn(core: Core, file: Prepared, report: Report) {
    const { texts, labels, notes, reading } = await readTextColumn(
      core,
      file,
      part(report, 0, 0.3),
    );
    const session = await TextsSession.open(core, texts, labels, part(report, 0.3, 1));
    session.notes = notes;
    session.reading = reading;
    return session;
  }

  describe() {
    const count = this.corpus.emptyDocuments();
    return {
      documents: this.texts.length,
      terms: this.corpus.termCount(),
      notes: [...this.notes, ...(count > 0 ? [remark('wordless-texts', { count })] : [])],
      reading: this.reading,
    };
  }

  async lsa(maxDf: number, maxK: number, report: Report) {
    const labels = this.texts.map((_, index) => this.labels[index] || String(index + 1));
    let lsa = null as Lsa | null;
    const start = (empty: Decomposition) => {
      lsa = held(this.corpus.lsaInto(empty, labels));
      return lsa.fit(maxDf, maxK);
    };
    try {
      const handle = await decompose(this.core, start, report);
      return proxy(new LsaSession(this.core, handle, held(lsa), this.texts));
    } catch (error) {
      lsa?.delete();
      throw error;
    }
  }
}
