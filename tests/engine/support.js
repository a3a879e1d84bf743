import { readFileSync } from 'node:fs';
import { openRatings } from 'strata-svd';
import { expect } from 'vitest';

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
export const reference = (name) => JSON.parse(fixture(`reference/${name}.json`));

export async function fitFixture(name, options) {
  return (await openRatings(fixture(name))).fit(options);
}

export function expectClose(actual, expected, tolerance = 1e-6) {
  const [found, wanted] = [actual, expected].map((values) =>
    typeof values === 'number' ? [values] : [...values],
  );
  expect(found.length).toBe(wanted.length);
  found.forEach((value, index) => {
    expect(value).toBeTypeOf('number');
    expect(
      Math.abs(value - wanted[index]),
      `${value} against ${wanted[index]}`,
    ).toBeLessThanOrEqual(tolerance);
  });
}
