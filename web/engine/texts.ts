import type { Remote } from 'comlink';
import { checkInteger, checkNumber } from './checks';
import { Connection, type LongCall } from './connection';
import { Decomposition } from './decomposition';
import { strataError, toNote } from './errors';
import { prepare } from './reading/prepare';
import type { Reading, Source, TableOptions } from './reading/types';
import type { Report } from './session/pace';
import type { Session } from './session/session';
import type { LsaSession, TextsSession } from './session/texts';
import type {
  LayerTerms,
  LsaOptions,
  SearchOptions,
  TextSearch,
  TextsOptions,
  TextsSummary,
} from './texts-types';

const MOST_TEXTS = 2_000_000;
const MOST_TEXT_BYTES = 2 ** 20;

/** A character takes at most three bytes, so only a long text needs measuring. */
const isTooLong = (text: string) =>
  3 * text.length > MOST_TEXT_BYTES &&
  (text.length > MOST_TEXT_BYTES || new Blob([text]).size > MOST_TEXT_BYTES);

/** The layers of the TF-IDF table: documents are its rows, and terms its columns. */
export class Lsa extends Decomposition<LsaSession> {
  /** The documents nearest to a query in k layers, beside those that plain word matching finds. */
  search(query: string, { k, count = 10 }: SearchOptions = {}): Promise<TextSearch> {
    return this.call((remote) =>
      remote.find(String(query), this.checkK(k), checkInteger('count', count, 0, MOST_TEXTS)),
    );
  }

  /** For each of the first k layers, the terms at its two ends. */
  terms({ k, count = 10 }: SearchOptions = {}): Promise<LayerTerms[]> {
    return this.call((remote) =>
      remote.terms(this.checkK(k), checkInteger('count', count, 0, MOST_TEXTS)),
    );
  }
}

/** Open documents. */
export class Texts {
  /** @internal */
  constructor(
    private readonly connection: Connection,
    private readonly session: Remote<TextsSession>,
    readonly summary: TextsSummary,
    /** Null unless they came from a column of a file. */
    readonly reading: Reading | null,
  ) {}

  /** Latent semantic analysis, on scikit-learn's default TF-IDF weights. */
  async lsa(options: LsaOptions = {}): Promise<Lsa> {
    const maxDf = checkNumber('maxDf', options.maxDf ?? 1, 0, 1);
    const maxK = checkInteger('maxK', options.maxK ?? 50, 1, 200);
    return this.connection.make(options, async (report) => {
      const remote = (await this.session.lsa(maxDf, maxK, report)) as unknown as Remote<LsaSession>;
      return new Lsa(this.connection, remote, await remote.facts());
    });
  }

  /** Frees the documents, and every analysis of them. */
  close(): void {
    this.connection.close();
  }
}

function open(
  call: LongCall,
  start: (report: Report, session: Remote<Session>) => Promise<unknown>,
) {
  return Connection.with(async (connection) => {
    const session = (await connection.longCall(call, start)) as Remote<TextsSession>;
    const { reading, notes, ...sizes } = await connection.call(() => session.describe());
    return new Texts(connection, session, { ...sizes, notes: notes.map(toNote) }, reading);
  });
}

/** Opens one document for each string. */
export async function openTexts(
  strings: readonly string[],
  options: TextsOptions = {},
): Promise<Texts> {
  if (!Array.isArray(strings)) throw strataError('bad-texts');
  if (strings.length > MOST_TEXTS) throw strataError('too-many-texts');
  const texts: string[] = [...strings];
  if (texts.some((text) => typeof text !== 'string')) throw strataError('bad-texts');
  const { labels: given } = options;
  if (given !== undefined && (!Array.isArray(given) || given.length !== texts.length)) {
    throw strataError('bad-labels', texts.length);
  }
  const labels = Array.from(given ?? [], String);
  const long = texts.findIndex(isTooLong);
  if (long >= 0) throw strataError('text-too-long', labels[long] ?? long + 1);
  return open(options, (report, session) => session.openTexts(texts, labels, report));
}

/** Opens one document for each row of a table: its first of `columns`, or its longest cells. */
export async function openTextColumn(source: Source, options: TableOptions = {}): Promise<Texts> {
  const file = await prepare(source, options);
  return open(options, (report, session) => session.openTextColumn(file, report));
}
