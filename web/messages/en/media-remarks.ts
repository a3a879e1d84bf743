import type { Format } from '../format';
import type { RemarkTable } from '../remark';

/** Of texts and images. */
export const mediaRemarks = (f: Format) =>
  ({
    'bad-texts': () => 'Give a list of strings, one for each document.',
    'bad-labels': ({ values }) => `labels must be a list of ${values[0]}, one for each document.`,
    'too-many-texts': () => 'There are more documents than the limit of 2 million.',
    'text-too-long': ({ values }) =>
      `Document “${values[0]}” is longer than the limit of 1 MB. Split it into parts.`,
    'one-text': () =>
      'There is only one document. Give one on each line, a CSV with one on each row, or several text files.',
    'not-text': ({ values }) =>
      `${values[0]} is not plain text. Save a PDF or a Word document as .txt first.`,
    'no-words': () => 'There is no word of two or more letters or digits.',
    'only-common-words': () => 'Every word would be left out as too common.',
    'wordless-texts': ({ count }) =>
      `${f.count(count, 'document has', 'documents have')} no word of two or more letters or digits.`,
    'bad-pixels': ({ values }) =>
      `data must be a Uint8Array or Uint8ClampedArray of ${values[0]} bytes: red, green, blue and alpha for each pixel.`,
    'image-too-large': ({ values: [width, height] }) =>
      `An image of ${width} × ${height} is past the limit of 25 million pixels.`,
    'bad-image': () =>
      'It is damaged, or is no image that this browser can read. Save it as JPEG, PNG or WebP.',
    'several-images': () => 'Open one image at a time.',
    transparent: () => 'Transparent parts were laid on white.',
  }) satisfies RemarkTable;
