// The `columns` setting lists names, or `#3` for the third numeric column where a name would not do.
import type { Column, Table } from '../engine';

/** A first column that was set aside, since it only counts the rows. */
export function counterOf({ summary, reading: { columnNames } }: Table): Column | undefined {
  if (!summary.notes.some(({ code }) => code === 'row-numbers')) return undefined;
  const index = Math.max(0, columnNames.findIndex(Boolean));
  return { index, name: columnNames[index] || String(index + 1) };
}

/** The files' numeric columns, set aside or not, with each one's place among the tables' own. */
function numericColumns(tables: Table[]): { name: string; place?: number }[] {
  let place = 0;
  return tables.flatMap((table) => [
    ...[counterOf(table)].flatMap((counter) => counter ?? []),
    ...table.columnLabels.map((name) => ({ name, place: place++ })),
  ]);
}

function entriesOf(tables: Table[], setting: string | undefined) {
  const columns = numericColumns(tables);
  return setting?.split(',').map((text) => {
    const name = text.trim();
    const at = /^#\d+$/.test(name)
      ? Number(name.slice(1)) - 1
      : columns.findIndex((column) => column.name === name);
    return { name, at, place: columns[at]?.place };
  });
}

export function columnsSetting(tables: Table[], active: number[]): string {
  const columns = numericColumns(tables);
  const textOf = (wanted: number) => {
    const at = columns.findIndex(({ place }) => place === wanted);
    const name = columns[at]?.name ?? '';
    const first = columns.findIndex((column) => column.name === name);
    return /^#|,|^\s|\s$|^$/.test(name) || first !== at ? `#${at + 1}` : name;
  };
  return active.map(textOf).join(',');
}

/** A name that no column has stays a name, for the library to refuse. */
export function namedColumns(tables: Table[], setting: string | undefined) {
  return entriesOf(tables, setting)?.map(({ name, place }) => place ?? name);
}

/** Whether the setting names the counting column of the last of these tables. */
export function namesCounter(tables: Table[], setting: string | undefined): boolean {
  const first = numericColumns(tables.slice(0, -1)).length;
  return !!entriesOf(tables, setting)?.some(({ at, place }) => at === first && place === undefined);
}
