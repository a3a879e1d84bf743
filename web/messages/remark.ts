/** A note or a failure, as the core gives it: the code of a sentence, and what fills it in. */
export interface Remark {
  code: string;
  values: string[];
  count: number;
  /** From 1; 0 where no line is to blame. */
  line: number;
}

export type RemarkTable = Record<string, (remark: Remark) => string>;

export function remark(code: string, details: Partial<Remark> = {}): Remark {
  return { code, values: [], count: 0, line: 0, ...details };
}

export function wordRemark(table: RemarkTable, remark: Remark): string {
  return table[remark.code]?.(remark) ?? remark.code;
}
