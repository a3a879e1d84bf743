import type { Figure } from '../model-types';

/** The core marks a figure that has no meaning with NaN, and the library with null. */
export function figure(value: number | undefined): Figure {
  return value === undefined || Number.isNaN(value) ? null : value;
}

/** A handle from a factory of the core. Only a failure gives none, and that has been thrown. */
export function held<T>(handle: T | null): T {
  return handle as T;
}

/** Uses a handle, then frees it. */
export function borrow<T extends { delete(): void }, R>(
  handle: T | null,
  use: (handle: T) => R,
): R {
  try {
    return use(held(handle));
  } finally {
    handle?.delete();
  }
}

/** Fills an empty handle, which is freed if that fails. */
export async function filled<T extends { delete(): void }>(
  empty: T | null,
  fill: (empty: T) => Promise<unknown>,
): Promise<T> {
  try {
    await fill(held(empty));
    return held(empty);
  } catch (error) {
    empty?.delete();
    throw error;
  }
}
