import { type LongCall, openTable, type Table } from '../../engine';
import { strataError } from '../../engine/errors';
import type { Source } from '../../state/workspace';
import { addStyles } from '../styles';
import styles from './tables.css?inline';

addStyles(styles);

export const TABLE_FILES = '.csv,.tsv,.txt,.dat,.data,.xlsx,text/csv,text/plain';

export const howRead = ({ table: { reading, summary } }: { table: Table }) => ({
  reading,
  notes: summary.notes,
});

/** `reading` is about the first file. */
export async function openTables(
  { files: [file, other, ...more], reading }: Source,
  most: 1 | 2,
  call: LongCall,
): Promise<[Table, ...Table[]]> {
  if (!file || (other && most === 1) || more.length > 0) {
    throw strataError(most === 1 ? 'one-table' : 'two-tables');
  }
  const first = await openTable(file, { ...reading, ...call });
  try {
    if (!other && most === 2 && first.summary.columns < 2) throw strataError('two-tables');
    return other ? [first, await openTable(other, call)] : [first];
  } catch (error) {
    first.close();
    throw error;
  }
}
