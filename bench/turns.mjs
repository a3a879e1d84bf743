// Timing. Contestants take turns, so that a change in the machine's load falls on all of them.

const ENOUGH_SECONDS = 12;

export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A function that gives the seconds since the stopwatch was made. */
export function stopwatch() {
  const start = performance.now();
  return () => (performance.now() - start) / 1000;
}

/**
 * `contestants` maps names to functions that answer `{ seconds, … }`. Returns each name's last
 * answer, with every number replaced by its median. One that has had enough seconds sits out.
 */
export async function byTurns(contestants, rounds) {
  const entries = Object.entries(contestants).map(([name, play]) => ({ name, play, answers: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const { play, answers } of entries) {
      const spent = answers.reduce((sum, { seconds }) => sum + seconds, 0);
      if (spent < ENOUGH_SECONDS) answers.push(await play());
    }
  }
  return Object.fromEntries(entries.map(({ name, answers }) => [name, typical(answers)]));
}

function typical(answers) {
  return Object.fromEntries(
    Object.entries(answers.at(-1)).map(([key, last]) => [
      key,
      typeof last === 'number' ? median(answers.map((answer) => answer[key])) : last,
    ]),
  );
}
