import { strataError } from '../engine/errors';
import type { Pixels } from '../engine/image-types';

/** About as many pixels as the page shows, and few enough to be ready within a second. */
const MOST_PIXELS = 1024 * 1024;
/** Of a panorama. */
const LONGEST_SIDE = 4096;

export interface Photo {
  pixels: Pixels;
  /** Its size in the file, if it was scaled down. */
  scaledFrom: { width: number; height: number } | null;
}

/** The browser decodes it, and turns it upright as its EXIF orientation says. */
export async function decodePhoto(files: File[]): Promise<Photo> {
  const [file, other] = files;
  if (!file || other) throw strataError('several-images');
  const whole = await createImageBitmap(file).catch(() => {
    throw strataError('bad-image');
  });
  const size = { width: whole.width, height: whole.height };
  const scale = Math.min(
    1,
    Math.sqrt(MOST_PIXELS / (size.width * size.height)),
    LONGEST_SIDE / Math.max(size.width, size.height),
  );
  const width = Math.max(1, Math.round(scale * size.width));
  const height = Math.max(1, Math.round(scale * size.height));
  try {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw strataError('memory');
    context.imageSmoothingQuality = 'high';
    context.drawImage(whole, 0, 0, width, height);
    const { data } = context.getImageData(0, 0, width, height);
    return {
      pixels: { width, height, data },
      scaledFrom: width < size.width || height < size.height ? size : null,
    };
  } finally {
    whole.close();
  }
}
