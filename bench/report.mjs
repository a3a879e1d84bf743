// Results as Markdown tables, printed as they come.

export const duration = (seconds) =>
  seconds < 0.9995 ? `${(seconds * 1000).toPrecision(3)} ms` : `${seconds.toPrecision(3)} s`;

/** A time, and whether it meets the target, if there is one. */
export const against = (seconds, target) =>
  target
    ? `${duration(seconds)} (target ${duration(target)}: ${seconds <= target ? 'met' : 'MISSED'})`
    : duration(seconds);

/** How many times faster Strata is, and whether that meets the target, if there is one. */
export function speedUp(peerSeconds, strataSeconds, target) {
  const ratio = peerSeconds / strataSeconds;
  const verdict = target ? ` (target ${target}×: ${ratio >= target ? 'met' : 'MISSED'})` : '';
  return `${ratio.toFixed(ratio < 20 ? 2 : 0)}×${verdict}`;
}

export class Report {
  text = '';
  failures = [];

  constructor(machine) {
    this.line(`Medians on ${machine}.`);
  }

  line(text) {
    console.log(`\n${text}`);
    this.text += `${text}\n\n`;
  }

  /** `rows` are objects, whose keys head the columns. */
  table(title, rows) {
    const heads = [...new Set(rows.flatMap(Object.keys))];
    const cells = [heads, ...rows.map((row) => heads.map((head) => String(row[head] ?? '')))];
    const widths = heads.map((_, column) => Math.max(...cells.map((row) => row[column].length)));
    cells.splice(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    );
    const draw = (row) =>
      `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
    this.line(`### ${title}\n\n${cells.map(draw).join('\n')}`);
  }

  /** A wrong result fails the run. A missed target only shows in its table. */
  check(holds, complaint) {
    if (holds) return;
    this.failures.push(complaint);
    this.line(`FAILED: ${complaint}`);
  }
}
