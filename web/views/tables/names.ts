import type { TablesWorkspace } from '../../state/table-workspaces';

/** A shared start that is shorter than this leaves room for the rest. */
const LONG = 16;

const starts = new WeakMap<string[], string>();

/** The whole words with which every label starts. */
function sharedStart(labels: string[]): string {
  const [first = '', second] = labels;
  if (second === undefined) return '';
  let length = 0;
  while (length < first.length && labels.every((label) => label[length] === first[length]))
    length++;
  const start = /^.*[\s_:：]/s.exec(first.slice(0, length))?.[0] ?? '';
  return start.length >= LONG ? start : '';
}

/** A survey's columns all start with its question, which would fill the room that a name has. */
export function briefly({ columnLabels }: TablesWorkspace, name: string): string {
  const start = starts.get(columnLabels) ?? sharedStart(columnLabels);
  starts.set(columnLabels, start);
  return start && name.startsWith(start) ? `…${name.slice(start.length)}` : name;
}
