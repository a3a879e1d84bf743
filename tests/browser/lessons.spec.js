import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './strata.js';

const folder = new URL('../../web/lessons/', import.meta.url);
const builtIn = readdirSync(folder, { recursive: true })
  .filter((path) => path.endsWith('.json'))
  .map((path) => ({
    name: path.replace(/^.*[/\\](\d+-)?|\.json$/g, ''),
    ...JSON.parse(readFileSync(new URL(path, folder), 'utf8')),
  }));

const paneOf = (page) => page.getByRole('region', { name: 'Lesson', exact: true });
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

const countCompletions = (page) =>
  page.locator('strata-svd').evaluate((element) => {
    window.completions = 0;
    element.page.addEventListener('lesson-complete', () => window.completions++);
  });

/** Uses the page's own control where the task is a plain one, and "Show me" where it is not. */
async function doTask({ page, slider }, { until, solution = until }) {
  const [[name, value], ...others] = Object.entries(solution);
  const plain = others.length === 0;
  if (plain && name === 'k' && Number.isInteger(value)) await slider.fill(String(value));
  else if (plain && name === 'method') await page.getByLabel('Method').first().selectOption(value);
  else await press(paneOf(page), 'Show me');
}

for (const { name, steps } of builtIn) {
  test(`a learner can walk the lesson "${name}" to its end`, async ({ strata, page }) => {
    await strata.open(`lesson=${name}`);
    await countCompletions(page);
    const pane = paneOf(page);
    for (const [index, step] of steps.entries()) {
      const story = pane.getByRole('group', { name: `Step ${index + 1} of ${steps.length}` });
      await expect(story).toHaveAttribute('aria-busy', 'false');
      if (step.highlight) {
        await expect(page.locator('[data-highlighted]')).toBeInViewport();
        for (const slider of await strata.slider.all()) await expect(slider).toBeInViewport();
      }
      if (step.predict) {
        const { choices } = step.predict;
        const right = choices.findIndex((choice) => choice.right);
        const asked = story.getByRole('group', { name: 'Predict' });
        await asked.getByRole('button').nth(Math.max(0, right)).click();
        await expect(asked.getByRole('status')).toContainText(right < 0 ? /./ : 'Right.');
      }
      if (step.do) {
        const status = story.getByRole('group', { name: 'Your turn' }).getByRole('status');
        await expect(status, 'a task must not start out done').toBeEmpty();
        await doTask(strata, step.do);
        await expect(status).toContainText('Done.');
      }
      await expect(story, 'every live value is known').not.toContainText('…');
      expect(await page.evaluate(() => window.completions)).toBe(0);
      await press(pane, index === steps.length - 1 ? 'Finish' : 'Next');
    }
    await expect(pane).toContainText('Lesson complete');
    await expect(strata.alert).toHaveCount(0);
    expect(await page.evaluate(() => window.completions)).toBe(1);
  });
}

function* textsIn(value, path) {
  for (const [key, item] of Object.entries(value)) {
    if (/^(title|about|text|question|feedback|task|done)$/.test(key))
      yield [`${path}.${key}`, item];
    else if (item && typeof item === 'object') yield* textsIn(item, `${path}.${key}`);
  }
}

test('every built-in text has three languages, with the same live values', () => {
  const placeholders = (text) => [...new Set(text.match(/\{[^{}]*\}/g))].sort().join();
  expect(new Set(builtIn.map(({ name }) => name)).size).toBe(builtIn.length);
  const faulty = builtIn
    .flatMap((lesson) => [...textsIn(lesson, lesson.name)])
    .filter(
      ([, text]) =>
        String(Object.keys(text)) !== 'en,fr,zh' ||
        new Set(Object.values(text).map(placeholders)).size > 1,
    );
  expect(faulty).toEqual([]);
});
