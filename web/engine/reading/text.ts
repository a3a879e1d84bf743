import { strataError } from '../errors';
import { slice } from './bytes';
import { firstNonAscii, nameEncoding } from './encoding';
import { prepare } from './prepare';
import type { FileOptions, Source } from './types';

/** A plain text file as one string, whatever its encoding. */
export async function readText(
  source: Source,
  options: Pick<FileOptions, 'encoding'> = {},
): Promise<string> {
  if (typeof source === 'string') return source;
  const { bytes, encoding } = await prepare(source, options);
  const whole = await slice(bytes, 0, 2 ** 31);
  const accent = firstNonAscii(whole);
  const label = encoding ?? (accent < 0 ? 'utf-8' : await nameEncoding(whole, accent));
  // Without `stream`, some versions of Node read Windows-1252 as Latin-1.
  const text = new TextDecoder(label).decode(whole, { stream: true });
  if (text.includes('\0')) throw strataError('binary');
  return text;
}
