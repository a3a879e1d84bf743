// Makes documents of the user's files.
import { type LongCall, StrataError } from '../engine';
import { strataError } from '../engine/errors';
import { readText } from '../engine/reading/text';
import { openTextColumn, openTexts, type Texts } from '../engine/texts';
import { blaming } from './sources';
import type { Source } from './workspace';

export type SplitBy = 'rows' | 'lines' | 'files';

/** By its name alone, since commas in prose would pass for separators. */
const TABLE = /\.(csv|tsv|xlsx)$/i;
const NOT_PLAIN = /\.(pdf|rtf|docx?|odt|pages)$/i;

export function splitOf([first, second]: File[]): SplitBy {
  if (second) return 'files';
  return TABLE.test(first?.name ?? '') ? 'rows' : 'lines';
}

async function textOf(file: File, reading: object | undefined): Promise<string> {
  if (NOT_PLAIN.test(file.name)) throw strataError('not-text', file.name);
  return readText(file, reading).catch((error) => {
    const binary = error instanceof StrataError && error.code === 'binary';
    throw binary ? strataError('not-text', file.name) : error;
  });
}

async function open({ files, reading }: Source, call: LongCall): Promise<Texts> {
  const split = splitOf(files);
  if (split === 'rows') return openTextColumn(files[0] as File, { ...reading, ...call });
  const texts: string[] = [];
  for (const file of files) {
    call.signal?.throwIfAborted();
    texts.push(await textOf(file, reading).catch(blaming(texts.length)));
  }
  if (split === 'files')
    return openTexts(texts, { ...call, labels: files.map(({ name }) => name) });
  // Each is labelled with its line in the file, which blank lines must not shift.
  const lines = (texts[0] ?? '').split(/\r\n?|\n/);
  const labels = lines.flatMap((line, index) => (line.trim() ? [String(index + 1)] : []));
  return openTexts(
    lines.filter((line) => line.trim()),
    { ...call, labels },
  );
}

export async function openDocuments(source: Source, call: LongCall): Promise<Texts> {
  const texts = await open(source, call);
  if (texts.summary.documents > 1) return texts;
  texts.close();
  throw strataError('one-text');
}
