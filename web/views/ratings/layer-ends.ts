import { shorten } from '../../charts/chart';
import type { Named } from '../../engine';
import type { RatingsView } from '../../engine/view-types';
import type { Rich } from '../../messages/rich';
import type { Page } from '../page';

/** A layer in words: the products at its two ends. */
export function describeLayer({ words }: Page, view: RatingsView, layer: number, most = 3): Rich {
  const names = (end: Named[] = []) =>
    end.slice(0, most).map(({ name }) => shorten(name, most > 1 ? 170 : 108));
  const ends = view.ends[layer];
  return words.ratings.layerEnds(layer + 1, names(ends?.low), names(ends?.high));
}
