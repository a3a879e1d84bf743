import type { Changes, Condition, Task, Test } from './format';
import { isSetting, type Live, type Value } from './live';
import { referenceIn } from './text';

type Read = (path: string) => Value;

/** `given`, or the live value that it stands for. */
export function resolved(given: unknown, read: Read): unknown {
  const path = referenceIn(given);
  return path === undefined ? given : read(path);
}

function passes(value: Value, test: Test, read: Read): boolean {
  if (value === undefined) return false;
  if (test === null || typeof test !== 'object') return value === resolved(test, read);
  const bound = (given: unknown) => Number(resolved(given, read) ?? Number.NaN);
  const number = typeof value === 'number' ? value : Number.NaN;
  return (
    (test.min === undefined || number >= bound(test.min)) &&
    (test.max === undefined || number <= bound(test.max)) &&
    (test.not === undefined || value !== resolved(test.not, read))
  );
}

export function holds(condition: Condition | boolean | undefined, read: Read): boolean {
  if (typeof condition !== 'object') return condition ?? false;
  return Object.entries(condition).every(([path, test]) => passes(read(path), test, read));
}

/** What does a task: its `solution`, or else its condition, if that only names what can be set. */
export function solutionOf({ solution, until }: Task, live: Live): Changes | undefined {
  if (solution) return solution;
  const changes = Object.entries(until).map(([name, test]) => {
    const given = test !== null && typeof test === 'object' ? (test.min ?? test.max) : test;
    return [name, isSetting(name) || live.switches?.[name] ? given : undefined] as const;
  });
  return changes.some(([, given]) => given === undefined) ? undefined : Object.fromEntries(changes);
}
