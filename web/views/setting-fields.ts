// The fields of the Settings menu that several modes have.
import type { Page } from './page';
import { field, numberInput } from './widgets';

export function seedField(page: Page) {
  const { seed } = page.words.ratings;
  const range = { min: 0, max: 2 ** 32 - 1, step: 1 };
  return field(
    seed,
    numberInput(seed, page.current.seed ?? 42, range, (next) => page.set({ seed: next })),
  );
}

export function layersField(page: Page, hint = page.words.ratings.mostLayersHint) {
  const { mostLayers } = page.words.ratings;
  const range = { min: 1, max: 200, step: 1 };
  return field(
    mostLayers,
    numberInput(mostLayers, page.current.layers, range, (next) => page.set({ layers: next })),
    hint,
  );
}
