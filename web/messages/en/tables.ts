import type { Format } from '../format';
import { type Rich, rich, strong } from '../rich';

/** A layer's number, from 1, and its share of the whole. */
export interface Axis {
  layer: number;
  share: number;
}

export const tables = (f: Format) => {
  const share = (value: number) => strong(f.percent(value, value > 0.999 ? 3 : 1));
  const layers = (k: number) => f.count(k, 'layer', 'layers');
  const value = (number: number) => f.short(number, 6);
  const wholes = {
    variance: 'the variance',
    squares: 'the sum of squares',
    inertia: 'the inertia',
    covariance: 'the squared covariance',
  };
  return {
    size: (rows: number, columns: number) =>
      `${f.count(rows, 'row', 'rows')} × ${f.count(columns, 'column', 'columns')}`,
    pairSize: (rows: number, first: number, second: number) =>
      `${f.count(rows, 'shared row', 'shared rows')}, ${f.number(first)} + ${f.number(second)} columns`,
    sides: { rows: 'rows', columns: 'columns' },
    headings: { rows: 'Rows', columns: 'Columns' },
    pairSides: { rows: 'first table’s columns', columns: 'second table’s columns' },

    prepare: 'Columns are',
    preparations: { scaled: 'centred and scaled', centred: 'centred', raw: 'left raw' },
    direction: 'Compare',
    directions: { rows: 'the rows', columns: 'the columns' },
    colour: 'Colour',
    noColour: 'none',
    noText: '(empty)',
    otherTexts: 'others',
    columns: 'Columns',
    tickActive: 'The ticked columns make the layers.',
    tickFirst: 'The ticked columns are the first table, and the others the second.',
    oneFile:
      'One file is open, so its columns are split in two. Choose the split under Columns, or add a second table.',
    secondTable: 'Second table',
    find: 'Find a name',

    kept: (k: number, kept: number, whole: keyof typeof wholes): Rich =>
      rich`${layers(k)} ${f.plural(k, 'holds', 'hold')} ${share(kept)} of ${wholes[whole]}.`,
    nothingVaries: 'Nothing varies, so every layer is empty.',
    eigenvalue: (layer: number, eigenvalue: number): Rich =>
      rich` Layer ${String(layer)} has eigenvalue ${strong(f.short(eigenvalue, 4))}.`,
    association: (chiSquared: number, freedom: number, inertia: number): Rich =>
      rich` χ² is ${strong(f.number(chiSquared, 1))} on ${f.count(freedom, 'degree', 'degrees')} of freedom, and the inertia ${strong(f.short(inertia, 4))}.`,
    eigenvalues: 'Eigenvalue',

    tiles: {
      table: 'The table',
      counts: 'The counts',
      covariances: 'The covariances',
      correlations: 'The correlations',
    },
    scales: {
      scaled: 'deviations from the mean',
      centred: 'distance from the mean',
      raw: 'the value',
      counts: 'above or below the count that independence predicts',
      covariances: 'covariance',
      correlations: 'correlation',
    },
    baselines: {
      means: 'With no layer, every cell is the mean of its variable.',
      zeros: 'With no layer, every cell is 0.',
      counts: 'With no layer, the counts are those expected if rows and columns were independent.',
    },
    leftOver: (k: number, left: number): Rich =>
      left < 1e-12
        ? rich`With ${layers(k)}, the table is rebuilt ${strong('exactly')}.`
        : rich`With ${layers(k)}, ${strong(f.percent(left, left < 0.001 ? 4 : 1))} of the pattern is still missing.`,
    alone: ({ layer, share: part }: Axis): Rich =>
      rich`Layer ${String(layer)} is one profile times another, and holds ${share(part)} of the pattern.`,
    cell: (row: string, column: string, observed: number | null, rebuilt: number): Rich =>
      rich`${strong(row)}, ${strong(column)}: ${observed === null ? 'empty, and filled in' : value(observed)}; rebuilt as ${strong(value(rebuilt))}.`,
    cornerNote: (k: number, rows: number, columns: number) =>
      `Rebuilt from ${layers(k)}, in the table’s own units: its first ${f.number(rows)} rows and ${f.number(columns)} columns. * marks a cell that was empty.`,

    rowMap: 'Map of rows',
    columnMap: 'Map of columns',
    circle: 'Correlation circle',
    variables: 'Variables',
    jointMap: 'Joint map',
    plane: (across: Axis, up: Axis): Rich =>
      rich`→ layer ${String(across.layer)} (${share(across.share)}), ↑ layer ${String(up.layer)} (${share(up.share)}). `,
    mapHints: {
      points: 'Points that are close have similar values.',
      variables:
        'In the same direction, they rise together; opposite, one falls as the other rises.',
      joint: 'A row and a column in the same direction occur together unusually often.',
    },
    selected: (name: string, k: number, cos2: number): Rich =>
      rich`${layers(k)} ${f.plural(k, 'holds', 'hold')} ${share(cos2)} of ${strong(name)} (cos²).`,
    firstListed: (count: number) => `The first ${f.number(count)}. The exports hold them all.`,

    contributions: 'Contributions',
    name: 'Name',
    measures: {
      coordinate: 'Coordinate',
      contribution: 'Contribution (%)',
      cos2: 'cos²',
      profile: 'Weight in the profile',
    },
    ends: (layer: number, high: string[], low: string[]): Rich =>
      high.length > 0 && low.length > 0
        ? rich`Layer ${String(layer)} sets ${strong(f.list(high))} against ${strong(f.list(low))}.`
        : high.length + low.length > 0
          ? rich`Layer ${String(layer)} owes most to ${strong(f.list([...high, ...low]))}.`
          : rich`Layer ${String(layer)} is empty.`,
    signs: { above: 'positive side', below: 'negative side' },

    profiles: { rows: 'First table’s profile', columns: 'Second table’s profile' },
    scores: 'Scores',
    scoresOf: { first: 'First table’s scores', second: 'Second table’s scores' },
    scoresLead: (layer: number, correlation: number, part: number): Rich =>
      rich`The two scores of layer ${String(layer)} have a correlation of ${strong(f.fixed(correlation))}. It holds ${share(part)} of the squared covariance.`,
    scoresKey: '→ first table, ↑ second table, in deviations',
    correlation: 'Correlation of the scores',

    exports: {
      spectrum: 'Spectrum',
      reconstruction: (k: number) => `The table rebuilt from ${layers(k)}`,
      of: (what: string, side: string) => `${what}: ${side}`,
      coordinates: 'Coordinates',
      contributions: 'Contributions',
      cos2: 'cos²',
      profiles: 'Profiles',
      onLayers: (k: number) => `On the first ${layers(k)}.`,
    },
  };
};
