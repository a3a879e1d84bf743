import type { Format } from '../format';
import { examples } from './examples';
import { page } from './page';
import { ratings } from './ratings';
import { reading } from './reading';
import { remarks } from './remarks';

export const messages = (f: Format) => ({
  examples,
  page: page(f),
  ratings: ratings(f),
  reading: reading(f),
  remarks: remarks(f),
});
