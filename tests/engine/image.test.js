import { openImage } from 'strata-svd';
import { expect, test } from 'vitest';
import { expectClose, reference } from './support.js';

/** `colour` gives a pixel's red, green, blue and perhaps alpha. */
function drawn(width, height, colour) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    data.set(colour(Math.floor(at / width), at % width), 4 * at);
  }
  return { width, height, data };
}

const rgbOf = ({ data }) => [...data.filter((_, at) => at % 4 < 3)];
const rmse = (one, other) =>
  Math.sqrt(one.reduce((sum, value, at) => sum + (value - other[at]) ** 2, 0) / one.length);

/** Of rank 3 but for rounding, and far enough from black and white that noise is not clipped. */
const waves = (width, height) =>
  drawn(width, height, (row, column) =>
    [0, 1, 2].map((channel) => 128 + 50 * Math.sin(row / 5 + column / 7 + channel)),
  );

test('gives NumPy’s layers, pixels and PSNR', async () => {
  const { width, height, rgb, k, ...expected } = reference('media').image;
  const pixels = drawn(width, height, (row, column) =>
    rgb.slice(3 * (row * width + column)).slice(0, 3),
  );
  const result = await (await openImage(pixels)).svd();
  expectClose(
    result.channelValues.flatMap((values) => [...values]),
    expected.channelValues.flat(),
  );
  expect(rgbOf(await result.reconstruct(k))).toEqual(expected.rebuilt);
  const { psnr, squaresKept, numbers } = result.evaluate(k);
  expectClose([psnr, squaresKept], [expected.psnr, expected.squaresKept]);
  expect(numbers).toBe(3 * k * (width + height + 1));
  expect(await result.reconstruct(height)).toEqual(pixels);
  expect(result.evaluate(height).psnr).toBe(Number.POSITIVE_INFINITY);
});

test('running sums give the same picture by any path', async () => {
  const image = await openImage(waves(37, 21));
  const [moving, fresh] = [await image.svd({ noise: 9 }), await image.svd({ noise: 9 })];
  for (const k of [5, 6, 21, 20, 13, 13, 2, 0, 1]) {
    const { data } = await moving.reconstruct(k, { running: true });
    expect(rmse([...data], (await fresh.reconstruct(k)).data)).toBeLessThan(0.05);
  }
});

test('a layer alone is the step from one k to the next', async () => {
  const result = await (await openImage(waves(30, 20))).svd();
  const [before, after, layer] = await Promise.all([
    result.reconstruct(1),
    result.reconstruct(2),
    result.layer(2),
  ]);
  const earlier = rgbOf(before);
  expectClose(
    rgbOf(layer).map((value) => (value - 128) / layer.gain),
    rgbOf(after).map((value, at) => value - earlier[at]),
    1.5,
  );
});

test('a step gives the mean of each block of pixels, short ones at the edges too', async () => {
  const [width, height, step] = [30, 21, 4];
  const original = waves(width, height);
  const result = await (await openImage(original)).svd();
  const blockMeans = ({ data }) =>
    drawn(8, 6, (row, column) => {
      const block = [...Array(width * height).keys()].filter(
        (at) => Math.floor(at / width / step) === row && Math.floor((at % width) / step) === column,
      );
      const sum = (channel) => block.reduce((total, at) => total + data[4 * at + channel], 0);
      return [0, 1, 2].map((channel) => sum(channel) / block.length);
    });
  const pairs = [
    [await result.reconstruct(height, { step }), blockMeans(original)],
    [await result.layer(1, { step }), blockMeans(await result.layer(1))],
  ];
  for (const [small, expected] of pairs) {
    expect([small.width, small.height]).toEqual([8, 6]);
    expectClose(rgbOf(small), rgbOf(expected), 1.5);
  }
});

test.each([
  ['exact', 90, 90, 4 / Math.sqrt(3)],
  // Gavish and Donoho's λ(β) at β = 1/2.
  ['truncated', 720, 360, 1.9786],
])('finds the rank under noise with the %s solver', async (_, width, height, lambda) => {
  const clean = waves(width, height);
  const result = await (await openImage(clean)).svd({ noise: 15, maxK: 6 });
  expect([result.bestK, result.threshold.k]).toEqual([3, 3]);
  expectClose(result.threshold.weight / (15 * Math.sqrt(width)), lambda, 1e-4);
  expectClose(rmse(rgbOf(await result.input()), rgbOf(clean)), 15, 0.2);
  expectClose(rmse(rgbOf(await result.reconstruct(5)), rgbOf(clean)), result.errors[5], 0.05);
});

test('the seed decides the noise', async () => {
  const image = await openImage(waves(8, 8));
  const noisy = async (seed) => (await image.svd({ noise: 20, seed })).input();
  expect(await noisy(1)).toEqual(await noisy(1));
  expect(await noisy(1)).not.toEqual(await noisy(2));
});

test('lays transparency on white, and counts grey as one channel', async () => {
  const image = await openImage(
    drawn(2, 1, (_, column) => (column ? [0, 0, 0, 51] : [9, 0, 70, 0])),
  );
  expect(image.summary).toMatchObject({ channels: 1, notes: [{ code: 'transparent' }] });
  const { data } = await (await image.svd()).reconstruct(1);
  expect([...data]).toEqual([255, 255, 255, 255, 204, 204, 204, 255]);
});

test.each([3, 520])('a black image %i pixels wide gives no NaN', async (side) => {
  const result = await (await openImage(drawn(side, side, () => [0, 0, 0]))).svd({ maxK: 3 });
  expect(result.evaluate(2)).toMatchObject({ rmse: 0, squaresKept: null });
  expect((await result.layer(2)).data.slice(0, 4)).toEqual(
    Uint8ClampedArray.of(128, 128, 128, 255),
  );
});

test.each([
  ['bad-integer', undefined],
  ['bad-integer', { width: 0, height: 1, data: new Uint8Array() }],
  ['bad-pixels', { width: 2, height: 2, data: new Uint8Array(12) }],
  ['bad-pixels', { width: 1, height: 1, data: new Float32Array(4) }],
  ['image-too-large', { width: 6000, height: 5000, data: new Uint8Array() }],
])('refuses with %s', (code, pixels) => expect(openImage(pixels)).rejects.toMatchObject({ code }));

test('refuses a k past the last layer, and calls once closed', async () => {
  const result = await (await openImage(waves(4, 3))).svd();
  await expect(result.reconstruct(4)).rejects.toMatchObject({ code: 'bad-integer' });
  result.close();
  await expect(result.reconstruct(1)).rejects.toMatchObject({ code: 'closed' });
});
