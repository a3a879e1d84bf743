import { remarks } from '../messages/en/remarks';
import { Format } from '../messages/format';
import { type Remark, remark, wordRemark } from '../messages/remark';

const english = remarks(new Format('en'));

/** Something that was merged, left out or assumed. */
export interface Note extends Remark {
  message: string;
}

export function toNote(remark: Remark): Note {
  return { ...remark, message: wordRemark(english, remark) };
}

/** A failure that a user can cause. The engine stays usable afterwards. */
export class StrataError extends Error {
  override readonly name = 'StrataError';
  readonly code: string;
  /** The line of the file to blame, from 1, where there is one. */
  readonly line: number | undefined;

  /** `remark` lets a page word the failure in another language. */
  constructor(readonly remark: Remark) {
    super(wordRemark(english, remark));
    this.code = remark.code;
    this.line = remark.line || undefined;
  }
}

export function strataError(code: keyof typeof english, ...values: unknown[]): StrataError {
  return new StrataError(remark(code, { values: values.map(String) }));
}
