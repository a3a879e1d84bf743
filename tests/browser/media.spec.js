import { readFileSync } from 'node:fs';
import { csv, expect, fixture, test } from './strata.js';

const txt = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function exported({ page }, title) {
  await page.getByRole('button', { name: 'Share or export' }).click();
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: title }).click(),
  ]);
  await page.keyboard.press('Escape');
  return readFileSync(await saved.path());
}

test.describe('text', () => {
  const listOf = (page, name) => page.getByRole('list', { name }).getByRole('listitem');
  const search = (strata, query) =>
    strata.drawn(() => strata.page.getByLabel('Search the documents').fill(query));

  test('the ranking follows k, beside word matching', async ({ strata, page }) => {
    expect(await strata.open('mode=text')).toMatchObject({ k: 4, summary: { documents: 32 } });
    await expect(strata.region('Search')).toContainText('4 of the best 8 share no word');
    await expect(listOf(page, 'By matching words')).toHaveCount(4);
    await strata.expectAccessible();
    const results = await exported(strata, 'The results of the search');
    expect(String(results)).toMatch(/^layers,\d,4,[\d.]+,,Automobile garage sells cheap tyres/m);
    await strata.slide(32);
    await expect(listOf(page, 'By 32 layers')).toHaveCount(4);
    await strata.button('Settings').click();
    await strata.drawn(() => page.getByLabel('Common words').selectOption('0.1'));
    await expect(strata.region('Search')).toContainText('Not among the words kept: “car”');
  });

  test('opens lines, a column and several files', async ({ strata, page }) => {
    await strata.open('mode=text');
    const lines =
      'Red fox, brown dog\r\n\r\n<img src=x onerror=alert(1)> fox\r\nGreen tea, black tea\r\n';
    expect((await strata.upload(txt('notes.txt', lines))).summary.documents).toBe(3);
    await search(strata, 'onerror');
    await strata.slide(3);
    await expect(listOf(page, 'By 3 layers')).toContainText(['<img src=x onerror=alert(1)> fox']);
    await expect(page).toHaveURL(/k=3/);
    expect(page.url()).not.toContain('onerror');

    const table = 'name,review\nAnn,"Warm bread, fresh butter"\nBob,Cold soup and stale bread\n';
    await strata.upload(csv('reviews.csv', table));
    await search(strata, 'soup');
    await expect(listOf(page, 'By matching words')).toContainText(['Bob – Cold soup']);

    await strata.upload([txt('a.txt', 'one\ntwo'), txt('b.txt', 'two\nthree')]);
    await search(strata, 'three');
    await expect(listOf(page, 'By matching words')).toContainText(['b.txt – two three']);

    await strata.button('Paste').click();
    await page.getByRole('textbox', { name: 'Pasted lines' }).fill('rain, wind\nsun\nsnow\nfog');
    const pasted = await strata.drawn(() => strata.button('Open').click());
    expect(pasted.summary).toMatchObject({ documents: 4, terms: 5 });

    await page.getByLabel('Open a file').setInputFiles(txt('one.txt', 'A single line'));
    await expect(strata.alert).toContainText('only one document');
  });

  test('opens on the example in the page’s language', async ({ strata, page }) => {
    await strata.open('mode=text&lang=zh');
    await expect(page.getByRole('searchbox')).toHaveValue('汽车');
    await expect(page).toHaveURL(/example=headlines-zh/);
  });
});

test.describe('image', () => {
  const pixelOf = (page, name, x, y) =>
    page
      .getByRole('img', { name })
      .evaluate(
        (canvas, at) => [...canvas.getContext('2d').getImageData(...at, 1, 1).data],
        [x, y],
      );

  /** Its left half is dark red, and its right half is clear. */
  async function halfRed(page, width, height, mimeType) {
    const draw = ([width, height, mimeType]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = canvas.getContext('2d');
      context.fillStyle = 'rgb(200 0 0)';
      context.fillRect(0, 0, width / 2, height);
      return canvas.toDataURL(mimeType).split(',')[1];
    };
    const buffer = Buffer.from(await page.evaluate(draw, [width, height, mimeType]), 'base64');
    return { name: 'photo', mimeType, buffer };
  }

  test('the slider moves the picture and its cost, and noise has a best k', async ({
    strata,
    page,
  }) => {
    await strata.open('mode=image');
    await strata.slide(10);
    await expect(strata.region('Storage')).toContainText('22,560 numbers, and the pixels 405,900');
    await strata.slide(300);
    expect(await pixelOf(page, 'Rebuilt', 170, 110)).toEqual(
      await pixelOf(page, 'Original', 170, 110),
    );
    const png = await exported(strata, 'The rebuilt image');
    expect([String(png.subarray(1, 4)), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      'PNG',
      451,
      300,
    ]);
    await strata.button('Share or export').click();
    await strata.button('Charts').click();
    await expect(strata.button('PNG: Reconstruction – Original')).toBeVisible();
    await page.keyboard.press('Escape');
    const best = await strata.drawn(() => page.getByLabel('Add noise').fill('30'));
    await expect(strata.region('Spectrum')).toContainText(`Best at k = ${best.k}`);
    await expect(strata.region('Noise')).toContainText('threshold keeps');
    await strata.expectAccessible();
    const all = await strata.slide(300);
    expect(all.evaluation.rmse).toBeCloseTo(30, 0);
    expect(best.evaluation.rmse).toBeLessThan(15);
  });

  test('takes a photo as it comes, and refuses a bad one', async ({ strata, page }) => {
    await strata.open('mode=image&layers=4');
    await strata.upload(await halfRed(page, 2048, 2048, 'image/png'));
    await expect(page.getByText('Scaled down from 2048 × 2048. Transparent parts')).toBeVisible();
    await strata.slide(2);
    expect(await pixelOf(page, 'Rebuilt', 9, 9)).toEqual([200, 0, 0, 255]);
    const across = () => page.getByRole('img', { name: 'Rebuilt' }).evaluate(({ width }) => width);
    expect(await across(), 'no finer than its room').toBeLessThanOrEqual(512);
    expect(await pixelOf(page, 'Rebuilt', (await across()) - 9, 9)).toEqual([255, 255, 255, 255]);
    await page.setViewportSize({ width: 2400, height: 1600 });
    await expect.poll(across).toBe(1024);

    // An EXIF block whose one tag is Orientation = 6, a quarter turn clockwise.
    const exif = 'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';
    const { buffer, ...jpeg } = await halfRed(page, 64, 32, 'image/jpeg');
    const turned = [buffer.subarray(0, 2), Buffer.from(exif, 'hex'), buffer.subarray(2)];
    const { summary } = await strata.upload({ ...jpeg, buffer: Buffer.concat(turned) });
    expect(summary).toMatchObject({ width: 32, height: 64 });

    const cut = buffer.subarray(0, buffer.length - 40);
    for (const bad of [cut, readFileSync(fixture('six-products.csv'))]) {
      await page.getByLabel('Open a file').setInputFiles({ ...jpeg, buffer: bad });
      await expect(strata.alert).toContainText('Save it as JPEG, PNG or WebP');
      await strata.button('Dismiss').click();
    }
    await expect(page.getByText('32 × 64 pixels')).toBeVisible();
  });
});
