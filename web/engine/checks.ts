// Checks of what callers pass in, before it reaches the core.
import { strataError } from './errors';

export function checkChoice<T extends string>(name: string, value: T, choices: readonly T[]): T {
  if (!choices.includes(value)) throw strataError('bad-choice', name, value, ...choices);
  return value;
}

export function checkInteger(name: string, value: number, least: number, most: number): number {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw strataError('bad-integer', name, value, least, most);
  }
  return value;
}

export function checkNumber(name: string, value: number, least: number, most: number): number {
  if (!Number.isFinite(value) || value < least || value > most) {
    throw strataError('bad-number', name, value, least, most);
  }
  return value;
}
