/** A sentence with parts in bold. It is a list and not markup, so users' text in it stays text. */
export type Rich = (string | { strong: string })[];

export const strong = (text: string): Rich => [{ strong: text }];

export function rich(texts: TemplateStringsArray, ...values: (string | Rich)[]): Rich {
  return texts.flatMap((text, index) => [text, values[index] ?? []].flat());
}

/** “k = 3”, kept on one line. */
export const kIs = (k: number) => `k\u00a0=\u00a0${k}`;
