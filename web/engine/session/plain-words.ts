const BEYOND_ASCII = /[\u0080-\uffff]/;
/** Python's `\w` is the letters, the numbers and `_`. The core deals with ASCII itself. */
const OTHER_SIGNS = /[^\p{ASCII}\p{L}\p{N}]+/gu;
const CHINESE = /\p{Script=Han}+/gu;

let segmenter: Intl.Segmenter | undefined;

function splitChinese(run: string): string {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  let spaced = ' ';
  for (const { segment } of segmenter.segment(run)) spaced += `${segment} `;
  return spaced;
}

/** A text as the core's Corpus takes it. An accent is the same whether or not it was saved apart. */
export function plainWords(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text.toLowerCase();
  return text.normalize().toLowerCase().replace(OTHER_SIGNS, ' ').replace(CHINESE, splitChinese);
}
