// Made-up tables, each with two planted patterns.
import { Draws } from './draws';

const csv = (rows: (string | number)[][]) => `${rows.map((row) => row.join(',')).join('\n')}\n`;

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const TOWNS: [name: string, setting: string, mean: number, swing: number][] = [
  ['Northport', 'coast', 8, 5],
  ['Gull Bay', 'coast', 11.5, 4.5],
  ['Palm Cove', 'coast', 17, 5.5],
  ['Wheatfield', 'plain', 10, 11.5],
  ['Dry Creek', 'plain', 16, 11],
  ['Midvale', 'plain', 12.5, 9],
  ['High Pass', 'mountain', 3.5, 8.5],
  ['Pine Ridge', 'mountain', 6.5, 9.5],
];

/** Monthly temperatures: a town is warm or cold, and its seasons are mild or sharp. */
export function climateCsv(): string {
  const draws = new Draws(2718);
  const rows = TOWNS.map(([name, setting, mean, swing], town) => [
    name,
    ...MONTHS.map((_, month) => {
      const degrees = mean - swing * Math.cos((Math.PI * (month - 0.2)) / 6) + 0.3 * draws.normal();
      return town % 3 === 1 && month === town + 2 ? '' : degrees.toFixed(1);
    }),
    setting,
  ]);
  return csv([['town', ...MONTHS, 'setting'], ...rows]);
}

/** Each way's usual count, its pull with distance from the centre, and its pull near a station. */
const WAYS: [name: string, usual: number, far: number, rail: number][] = [
  ['walk', 45, -1.1, -0.1],
  ['bicycle', 40, -0.6, -0.2],
  ['bus', 55, -0.1, -0.35],
  ['train', 40, 0.2, 1],
  ['car', 110, 0.6, -0.3],
  ['from home', 35, 0.15, 0],
];
const DISTRICTS: [name: string, size: number, far: number, rail: number][] = [
  ['Old Town', 1, -1.3, 0],
  ['Campus', 0.7, -1, -0.7],
  ['Station Quarter', 1.1, -0.6, 1.2],
  ['Docks', 0.8, -0.2, -0.7],
  ['Garden Suburb', 1.6, 0.4, -0.2],
  ['Junction', 1, 0.8, 1.2],
  ['Hills', 0.6, 1, -0.9],
  ['Villages', 0.7, 1.4, -0.3],
];

/** How the people of each district travel to work. */
export function commutesCsv(): string {
  const draws = new Draws(31_415);
  const rows = DISTRICTS.map(([name, size, far, rail]) => [
    name,
    ...WAYS.map(([, usual, withFar, withRail]) => {
      const expected = size * usual * Math.exp(far * withFar + rail * withRail);
      return Math.max(0, Math.round(expected + Math.sqrt(expected) * draws.normal()));
    }),
  ]);
  return csv([['district', ...WAYS.map(([name]) => name)], ...rows]);
}

type Variable = [name: string, mean: number, unit: number, warm: number, wet: number];
const WEATHER: Variable[] = [
  ['sunshine (h/day)', 7.5, 0.8, 0.9, -0.2],
  ['summer (°C)', 20, 1.5, 1, 0],
  ['frosts (days)', 9, 2, -0.7, 0],
  ['rain (cm)', 32, 6, -0.1, 0.9],
  ['humidity (%)', 66, 5, 0, 0.8],
  ['wind (km/h)', 14, 2, 0, 0],
];
const TASTING: Variable[] = [
  ['ripe fruit', 5, 1.2, 0.9, -0.1],
  ['body', 5, 1.2, 0.8, -0.3],
  ['acidity', 5, 1.2, -0.9, 0],
  ['earthy', 5, 1.2, 0, 0.8],
  ['herbal', 5, 1.2, -0.3, 0.6],
  ['oak', 5, 1.2, 0, 0],
];

/** The weather of 60 vineyards, and the tasting of their wines in another order. */
export function vineyardCsvs(): [weather: string, tasting: string] {
  const draws = new Draws(1618);
  const plots = Array.from({ length: 60 }, (_, plot) => ({
    name: `plot ${plot + 1}`,
    warm: draws.normal(),
    wet: draws.normal(),
  }));
  const table = (variables: Variable[], rows: typeof plots) =>
    csv([
      ['vineyard', ...variables.map(([name]) => name)],
      ...rows.map(({ name, warm, wet }) => [
        name,
        ...variables.map(([, mean, unit, withWarm, withWet]) =>
          (mean + unit * (warm * withWarm + wet * withWet + 0.5 * draws.normal())).toFixed(1),
        ),
      ]),
    ]);
  return [table(WEATHER, plots), table(TASTING, plots.slice(0, -2).reverse())];
}
