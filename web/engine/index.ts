export type { LongCall } from './connection';
export { type Note, StrataError } from './errors';
