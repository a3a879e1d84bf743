export type { LongCall } from './connection';
export type { Decomposition, Part } from './decomposition';
export type { Labelled } from './decomposition-types';
export { type Note, StrataError } from './errors';
export type { FitOptions } from './fit';
export { type Image, type ImageResult, openImage } from './image';
export type * from './image-types';
export type { Model, NewRatings } from './model';
export type * from './model-types';
export { openRatings, Ratings, type RatingsSummary } from './ratings';
export { type PreviewOptions, previewFile, sortFiles } from './reading/files';
export { readText } from './reading/text';
export type * from './reading/types';
export {
  type Correspondence,
  openTable,
  type SharedPatterns,
  Table,
  type TableLayers,
} from './table';
export type * from './table-types';
export { type Lsa, openTextColumn, openTexts, type Texts } from './texts';
export type * from './texts-types';
