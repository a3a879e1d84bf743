import { moveFigures, PageDriver } from './page-driver.mjs';
import { against, duration } from './report.mjs';
import { byTurns } from './turns.mjs';

const SIDE = 1024;

/** Runs in the page: the example photo, enlarged, with the grain of a camera. */
async function largePhoto(canvas, side) {
  const large = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = large.getContext('2d');
  context.drawImage(canvas, 0, 0, side, side);
  const pixels = context.getImageData(0, 0, side, side);
  let state = 1;
  for (let at = 0; at < pixels.data.length; at++) {
    state = (state * 48271) % 2147483647;
    if (at % 4 < 3) pixels.data[at] += (state % 9) - 4;
  }
  context.putImageData(pixels, 0, 0);
  return large.toDataURL('image/jpeg', 0.92).split(',')[1];
}

export default async function image({ report, options: { rounds } }) {
  await PageDriver.with(async (driver) => {
    await driver.visit('example=coffee');
    const photo = await driver.page
      .getByRole('img', { name: 'Original' })
      .evaluate(largePhoto, SIDE);
    const file = {
      name: 'photo.jpg',
      mimeType: 'image/jpeg',
      buffer: Buffer.from(photo, 'base64'),
    };
    const { ready } = await byTurns({ ready: () => driver.upload(file) }, rounds);
    const stops = (step) => Array.from({ length: 100 }, (_, move) => 1 + ((move * step) % 100));
    const drag = await driver.slide(stops(1));
    const jumps = await driver.slide(stops(19));
    const noisy = await driver.set('noise', 20);
    report.table(`A ${SIDE} × ${SIDE} colour photo, in Chromium`, [
      { Act: 'Drop → ready', Time: against(ready.seconds, 1) },
      { Act: 'Adding noise', Time: duration(noisy.seconds) },
      { Act: 'Steps of k', ...moveFigures(drag, 0.016) },
      { Act: 'Jumps of 19', ...moveFigures(jumps, 0.016) },
    ]);
  });
}
