import { type Bitmap, paintPixels } from '../../charts/pixels';
import { strataError } from '../../engine/errors';
import type { Offer } from '../../export/offer';
import { imageWords } from '../../messages/image';
import type { ImageView, ImageWorkspace } from '../../state/image-workspace';
import type { Page } from '../page';

function png(pixels: Bitmap): Promise<Blob> {
  const canvas = document.createElement('canvas');
  paintPixels(canvas, pixels);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(strataError('memory')))),
  );
}

function* figures({ result }: ImageView) {
  const { channelValues, singularValues } = result;
  const channels = channelValues.length === 1 ? ['grey'] : ['red', 'green', 'blue'];
  const weights = channels.map((name) => `sigma_${name}`);
  yield ['k', ...weights, 'squares_kept', 'rmse', 'psnr', 'numbers', 'storage_share'];
  for (let k = 1; k <= singularValues.length; k++) {
    const { squaresKept, rmse, psnr, numbers, storageShare } = result.evaluate(k);
    const weights = channelValues.map((values) => values[k - 1]);
    yield [k, ...weights, squaresKept, rmse, psnr, numbers, storageShare];
  }
}

export function imageExports(page: Page, { view }: ImageWorkspace): Offer[] {
  const t = imageWords(page.words).exports;
  const { k, result, input } = view;
  return [
    { name: `k${k}.png`, title: t.rebuilt, file: async () => png(await result.reconstruct(k)) },
    { name: `layer-${k}.png`, title: t.layer, file: async () => png(await result.layer(k)) },
    ...(result.noise > 0 ? [{ name: 'noisy.png', title: t.noisy, file: () => png(input) }] : []),
    { name: 'layers.csv', title: t.figures, rows: () => figures(view) },
  ];
}
