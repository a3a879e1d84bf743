import type { Format } from '../format';
import { rich, strong } from '../rich';

export const image = (f: Format) => {
  const layers = (k: number) => f.count(k, 'layer', 'layers');
  const decibels = (psnr: number) => `${f.fixed(psnr, 1)} dB`;
  return {
    decibels,
    summary: (size: string, channels: number) =>
      `${size} pixels, ${channels === 1 ? 'in grey' : 'in colour'}.`,
    scaledDown: (size: string) => `Scaled down from ${size}.`,
    working: 'Finding the layers of the image',

    firstLayer: (share: number) =>
      rich`The first layer holds ${strong(f.percent(share))} of Σσ². Each later one adds finer detail.`,
    black: 'The image is black, so it has no layers.',
    errorCurve: 'error against the clean image (RMSE)',
    bestMark: (k: number) => `best k = ${k}`,
    thresholdMark: 'Gavish–Donoho',

    original: 'Original',
    noisy: 'With noise',
    rebuilt: (k: number, share: number, psnr: number) =>
      rich`${strong(layers(k))}: ${strong(f.percent(share, 1))} of the numbers, for ${strong(Number.isFinite(psnr) ? `a PSNR of ${decibels(psnr)}` : 'an exact copy')}.`,

    alone: (k: number) => `Layer ${k} alone`,
    aloneLead: 'In each colour, a layer is one vertical profile times one horizontal profile.',
    asItIs: 'At its true brightness',
    raised: (gain: number) => `Grey is 0, with contrast × ${f.number(gain)}`,
    channel: 'Channel',
    channels: ['Red', 'Green', 'Blue'],
    grey: 'Grey',

    storage: 'Storage',
    cost: (numbers: number, all: number) =>
      rich`The layers take ${strong(f.number(numbers))} numbers, and the pixels ${f.number(all)}.`,
    costsMore: (k: number) => rich` ${strong(`From k = ${k}, nothing is saved.`)}`,
    numbers: 'Numbers stored',
    storageShare: 'Share of the pixels’ numbers',

    kept: 'Spectrum kept',
    keptLead: (squares: number) =>
      rich`The layers hold ${strong(f.percent(squares, 2))} of Σσ², which is the sum of the squared pixels.`,

    noise: 'Noise',
    addNoise: 'Add noise',
    levels: (noise: number) => `± ${f.number(noise)} of 255`,
    noNoise: 'Add some: the first layers keep the picture, and leave most of the noise behind.',
    denoised: (k: number, psnr: number, noisy: number) =>
      rich`Best at ${strong(`k = ${k}`)}: ${decibels(psnr)}, from ${decibels(noisy)}. Later layers bring the noise back.`,
    stillFalling: (k: number) =>
      rich`The error is lowest at the last layer, ${strong(`k = ${k}`)}: with so little noise, every layer here helps.`,
    threshold: (k: number) =>
      rich`Without seeing the clean image, Gavish and Donoho’s threshold keeps ${strong(layers(k))}.`,
    thresholdPast: 'Every layer here is above Gavish and Donoho’s threshold.',
    layersHint: 'Up to 200. An image of up to 250,000 pixels always has all its layers.',

    exports: {
      rebuilt: 'The rebuilt image (PNG)',
      layer: 'Layer k alone (PNG)',
      noisy: 'The noisy image (PNG)',
      figures: 'Weights, error and storage at each k',
    },
  };
};
