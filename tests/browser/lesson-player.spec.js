import { readFileSync } from 'node:fs';
import { expect, fixture, test } from './strata.js';

const paneOf = (page) => page.getByRole('region', { name: 'Lesson', exact: true });
const lessonOf = (...steps) => ({ format: 1, title: 'Week 3', steps });

async function openLesson({ page }, lesson) {
  const text = typeof lesson === 'string' ? lesson : JSON.stringify(lesson);
  await page.getByRole('button', { name: 'Lessons' }).click();
  await page
    .getByLabel('Open a lesson file')
    .setInputFiles({ name: 'week.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('a lesson gives the user’s own file back, and the documented one runs on it', async ({
  strata,
  page,
}) => {
  await strata.open();
  await strata.upload(fixture('shop.csv'));
  await strata.slide(10);
  await strata.button('Lessons').click();
  await page.getByRole('button', { name: 'A table is a stack of layers' }).click();
  await expect(page.locator('.data')).toContainText('Six products');
  await strata.button('Close the lesson').click();
  await expect(page.locator('.data')).toContainText('shop.csv');
  await expect(strata.region('Quartiles')).toContainText('RMSE 0.790');

  const docs = readFileSync(new URL('../../docs/lessons.md', import.meta.url), 'utf8');
  await openLesson(strata, /```json\n(.*?)```/s.exec(docs)[1]);
  // pandas and NumPy give 0.827726 at k = 0, and 0.771283 at k = 3.
  await expect(paneOf(page)).toContainText('At k = 0, the error is 0.828.');
  await strata.button('Yes').click();
  await expect(paneOf(page)).toContainText('Not quite. The late layers');
  await strata.slide(3);
  await strata.slide(7);
  await expect(paneOf(page)).toContainText('Done. 3 layers give 0.771, against 0.828 with none.');
  await strata.expectAccessible();
  await page.getByLabel('Language').selectOption('fr');
  await expect(page.locator('.lesson')).toContainText('Trouvez le meilleur k.');
});

test('a lesson comes from an address or from customLesson, and its text stays text', async ({
  strata,
  page,
}) => {
  const lesson = lessonOf({ text: '<img src=x onerror=alert(1)> {{k}} is {k}' });
  await page.route('**/week.json', (route) => route.fulfill({ json: lesson }));
  await strata.open('lesson=week.json');
  await expect(paneOf(page)).toContainText('<img src=x onerror=alert(1)> {k} is 3');
  const kept = await page.locator('strata-svd').evaluate((element) => element.page.customLesson);
  expect(kept).toEqual(lesson);

  await page.evaluate((customLesson) => {
    const element = document.createElement('strata-svd');
    element.setAttribute('example', 'six-products');
    element.page.customLesson = customLesson;
    document.body.replaceChildren(element);
  }, kept);
  await expect(paneOf(page)).toContainText('{k} is 2');
});

test('a faulty lesson is refused, with its step and its fault', async ({ strata }) => {
  const second = (step) => lessonOf({ text: 'Fine' }, { text: 'Fine', ...step });
  const faults = [
    ['{"format": 1,}', 'week.json is not valid JSON'],
    ['null', 'an object, in { }, is expected'],
    [{ ...second({}), format: 2 }, 'It needs "format": 1'],
    [second({ text: undefined }), 'Step 2: “text” is missing'],
    [second({ hilight: 'map' }), 'Step 2: “hilight” is unknown'],
    [second({ text: { fr: '{constructor}' } }), 'Step 2, in “text.fr”: “constructor” is unknown'],
    [second({ set: { method: 'pca' } }), /Step 2, in “set.method”: .*pca/],
    [
      second({ do: { task: 'Go', until: { k: '3' } } }),
      'Step 2, in “do.until.k”: a number is expected',
    ],
    [
      second({ predict: { question: 'Why?', choices: [{ text: 'A' }, {}] } }),
      'Step 2, in “predict.choices.2”: “text” is missing',
    ],
  ];
  await strata.open();
  for (const [lesson, message] of faults) {
    await openLesson(strata, lesson);
    await expect(strata.alert).toContainText(message);
  }
  expect((await strata.slide(5)).k).toBe(5);
});

test('on a phone, the keyboard does a task and its control is in sight', async ({
  strata,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await strata.open('lesson=layers');
  await expect(page.locator('.story')).toHaveAttribute('aria-busy', 'false');
  await strata.button('Go to the control').press('Enter');
  await page.keyboard.press('ArrowRight');
  await expect(paneOf(page)).toContainText('Done.');
  await strata.button('Next').press('Enter');
  await expect(page.getByRole('heading', { name: 'What a layer is made of' })).toBeFocused();
  const box = (locator) => locator.boundingBox();
  await expect(async () => {
    const [slider, control, pane] = await Promise.all(
      [strata.region('Spectrum'), strata.button('Layer k alone'), paneOf(page)].map(box),
    );
    expect(control.y).toBeGreaterThanOrEqual(slider.y + slider.height);
    expect(control.y + control.height).toBeLessThanOrEqual(pane.y);
  }).toPass();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('the by-hand view works the SVD, falls into the sign trap, and gets out', async ({
  strata,
  page,
}) => {
  const cells = (name) => page.getByRole('table', { name, exact: true }).getByRole('cell');
  const shows = (name, numbers) => expect(cells(name)).toHaveText(numbers.split(' '));
  await strata.open();
  // AᵀA has eigenvectors (1, 1) and (1, −1), and AAᵀ has (1, 3) and (3, −1).
  await openLesson(
    strata,
    lessonOf({
      text: 'Look',
      set: {
        byHand: 5,
        handCells: [
          [3, 0],
          [4, 5],
        ],
      },
    }),
  );
  await shows('AᵀA', '25 20 20 25');
  await shows('AAᵀ', '9 12 12 41');
  await shows('λ of AAᵀ', '45 5');
  await shows('Σ', '6.71 0 0 2.24');
  await shows('U', '0.32 0.95 0.95 −0.32');
  await shows('UΣVᵀ', '3 0 4 5');
  await strata.button('Flip the sign of v₂').click();
  await shows('UΣVᵀ', '0 3 5 4');
  await expect(strata.region('Multiplied back')).toContainText('wrong sign');
  await strata.expectAccessible();
  await strata.button('u = Av/σ').click();
  await strata.button('Flip the sign of v₂').click();
  await shows('U', '0.32 −0.95 0.95 0.32');
  await strata.slider.fill('1');
  await shows('UΣVᵀ', '1.5 1.5 4.5 4.5');

  await page.getByLabel('Row 1, column 1').fill('0');
  await shows('λ of AᵀA', '41 0');
  await page.getByLabel('Row 2, column 1').fill('0');
  await page.getByLabel('Row 2, column 2').fill('0');
  await expect(strata.region('The three factors')).toContainText('no layer');
  await page.getByLabel('Row 1, column 2').selectText();
  await page.keyboard.type('-1.05', { delay: 50 });
  await shows('σ = √λ', '1.05');
  await strata.button('Close the lesson').click();
  await expect(strata.region('Quartiles')).toBeVisible();
});
