// Checks of what callers pass in, before it reaches the core.
import { strataError } from './errors';

function shown(value: unknown): unknown {
  if (value?.constructor === Object) return `{ ${Object.keys(value).join(', ')} }`;
  // A number in quotes would look like one that is in range.
  return typeof value === 'string' && Number.isFinite(Number(value)) ? `'${value}'` : value;
}

/** Refuses what would otherwise be ignored, leaving the caller with the defaults. */
export function checkOptions<T extends object>(options: T): T {
  if (typeof options !== 'object' || !options) throw strataError('bad-option', 'options', options);
  if ('center' in options) throw strataError('misspelt-option', 'center', 'centre');
  return options;
}

export function checkChoice<T extends string>(name: string, value: T, choices: readonly T[]): T {
  if (!choices.includes(value)) throw strataError('bad-choice', name, value, ...choices);
  return value;
}

export function checkInteger(name: string, value: number, least: number, most: number): number {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw strataError('bad-integer', name, shown(value), least, most);
  }
  return value;
}

export function checkNumber(name: string, value: number, least: number, most: number): number {
  if (!Number.isFinite(value) || value < least || value > most) {
    throw strataError('bad-number', name, shown(value), least, most);
  }
  return value;
}
