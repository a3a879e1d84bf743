import type { Format } from '../format';
import { examples } from './examples';
import { page } from './page';
import { ratings } from './ratings';
import { remarks } from './remarks';

export const messages = (f: Format) => ({
  examples,
  page: page(f),
  ratings: ratings(f),
  remarks: remarks(f),
});
