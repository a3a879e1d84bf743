// What can be told of files before they are opened.
import { checkChoice } from '../checks';
import { Connection } from '../connection';
import { strataError, toNote } from '../errors';
import { prepare } from './prepare';
import type { Preview, RatingsOptions, Source } from './types';

export interface PreviewOptions extends RatingsOptions {
  /** What to read the file as. By default, ratings. */
  as?: 'ratings' | 'table' | 'texts' | undefined;
}

async function once<T>(ask: Parameters<typeof Connection.prototype.call<T>>[0]): Promise<T> {
  return Connection.with((connection) => connection.call(ask).finally(() => connection.close()));
}

/** The first rows of a file and how it would be read, even where that is ambiguous. */
export async function previewFile(source: Source, options: PreviewOptions = {}): Promise<Preview> {
  const kind = checkChoice('as', options.as ?? 'ratings', ['ratings', 'table', 'texts']);
  const file = await prepare(source, options);
  const { question, ...shown } = await once((session) => session.preview(kind, file));
  return { ...shown, question: question.code ? toNote(question) : null };
}

/** Tells a file of ratings from the one that names its products, in whichever order they come. */
export async function sortFiles<T extends Source>(
  sources: readonly T[],
): Promise<{ ratings: T; names: T | undefined }> {
  const [first, second] = sources;
  if (first === undefined) throw strataError('bad-source');
  if (second === undefined) return { ratings: first, names: undefined };
  if (sources.length > 2) throw strataError('several-files');
  const files = await Promise.all(sources.map((source) => prepare(source)));
  const [ofFirst = 0, ofSecond = 0] = await once((session) =>
    Promise.all(files.map((file) => session.namesLikeness(file))),
  );
  if (ofFirst === ofSecond) throw strataError('several-files');
  return ofFirst < ofSecond ? { ratings: first, names: second } : { ratings: second, names: first };
}
