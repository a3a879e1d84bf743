import { type LongCall, openTable, type Table } from '../../engine';
import { strataError } from '../../engine/errors';
import { counterOf, namesCounter } from '../../state/columns-setting';
import type { Settings } from '../../state/settings';
import { blaming, partOf } from '../../state/sources';
import type { Source } from '../../state/workspace';
import { addStyles } from '../styles';
import styles from './tables.css?inline';

addStyles(styles);

export const howRead = ({ tables }: { tables: Table[] }) =>
  tables.map(({ reading, summary }) => ({ reading, notes: summary.notes }));

export async function openTables(
  source: Source,
  most: 1 | 2,
  { columns }: Settings,
  call: LongCall,
): Promise<[Table, ...Table[]]> {
  const [file, other, ...more] = source.files;
  const open = async (own: File, before: Table[]) => {
    const options = { ...partOf(source, before.length).reading, ...call };
    const table = await openTable(own, options);
    const counter = counterOf(table);
    if (!counter || !namesCounter([...before, table], columns)) return table;
    table.close();
    const kept = [counter, ...table.reading.values].map(({ index }) => index);
    return openTable(own, { ...options, columns: kept });
  };
  if (!file || (other && most === 1) || more.length > 0) {
    throw strataError(most === 1 ? 'one-table' : 'two-tables');
  }
  const first = await open(file, []);
  try {
    if (!other && most === 2 && first.summary.columns < 2) throw strataError('two-tables');
    return other ? [first, await open(other, [first]).catch(blaming(1))] : [first];
  } catch (error) {
    first.close();
    throw error;
  }
}
