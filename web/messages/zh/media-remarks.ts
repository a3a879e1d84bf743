import type { mediaRemarks as english } from '../en/media-remarks';

export const mediaRemarks: typeof english = (f) => ({
  'bad-texts': () => '请提供字符串列表，每篇文档一个。',
  'bad-labels': ({ values }) => `labels 必须是含 ${values[0]} 项的列表，每篇文档一项。`,
  'too-many-texts': () => '文档数量超过了 200 万篇的上限。',
  'text-too-long': ({ values }) => `文档“${values[0]}”超过了 1 MB 的上限，请把它拆成几部分。`,
  'one-text': () => '只有一篇文档。请在文本或 CSV 中每行放一篇，或同时打开多个文本文件。',
  'not-text': ({ values }) => `${values[0]} 不是纯文本。请先把 PDF 或 Word 文档另存为 .txt。`,
  'no-words': () => '没有找到任何词（汉字，或至少两个字母或数字）。',
  'only-common-words': () => '所有的词都会因为太常见而被略去。',
  'wordless-texts': ({ count }) => `有 ${f.number(count)} 篇文档不含任何词。`,
  'bad-pixels': ({ values }) =>
    `data 必须是 ${values[0]} 字节的 Uint8Array 或 Uint8ClampedArray：每个像素依次为红、绿、蓝和不透明度。`,
  'image-too-large': ({ values: [width, height] }) =>
    `${width} × ${height} 的图像超过了 2500 万像素的上限。`,
  'bad-image': () => '文件已损坏，或不是此浏览器能读取的图像。请另存为 JPEG、PNG 或 WebP。',
  'several-images': () => '一次只能打开一张图像。',
  transparent: () => '透明部分已铺上白色背景。',
});
