export type { LongCall } from './connection';
export { type Note, StrataError } from './errors';
export type { FitOptions } from './fit';
export type { Model, NewRatings } from './model';
export type * from './model-types';
export { openRatings, Ratings, type RatingsSummary } from './ratings';
export { type PreviewOptions, previewFile, sortFiles } from './reading/files';
export { readText } from './reading/text';
export type * from './reading/types';
