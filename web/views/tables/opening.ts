import { type LongCall, openTable, type Table } from '../../engine';
import { strataError } from '../../engine/errors';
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
  call: LongCall,
): Promise<[Table, ...Table[]]> {
  const [file, other, ...more] = source.files;
  const options = (at: number) => ({ ...partOf(source, at).reading, ...call });
  if (!file || (other && most === 1) || more.length > 0) {
    throw strataError(most === 1 ? 'one-table' : 'two-tables');
  }
  const first = await openTable(file, options(0));
  try {
    if (!other && most === 2 && first.summary.columns < 2) throw strataError('two-tables');
    return other ? [first, await openTable(other, options(1)).catch(blaming(1))] : [first];
  } catch (error) {
    first.close();
    throw error;
  }
}
