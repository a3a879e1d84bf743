import type { LongCall } from './connection';
import type { Note } from './errors';

export interface TextsOptions extends LongCall {
  /** One for each text. By default, its number from 1. */
  labels?: readonly string[] | undefined;
}

export interface TextsSummary {
  documents: number;
  /** Distinct words. */
  terms: number;
  notes: Note[];
}

export interface LsaOptions extends LongCall {
  /** How many layers to find in a table of over 250,000 cells. By default, 50. */
  maxK?: number | undefined;
  /** Leaves out the words that are in more than this share of the documents. By default, 1. */
  maxDf?: number | undefined;
}

export interface SearchOptions {
  /** By default, every layer. */
  k?: number | undefined;
  /** The length of each list, at most. By default, 10. */
  count?: number | undefined;
}

export interface TextEntry {
  /** From 0, in the order given. */
  index: number;
  label: string;
  /** Its first 200 characters or so. */
  opening: string;
}

export interface TextMatch extends TextEntry {
  cosine: number;
  /** The words that it has in common with the query. */
  shared: string[];
}

/** Each list has the best first, and only documents whose cosine is above 0. */
export interface TextSearch {
  /** By cosine over the first k layers. */
  matches: TextMatch[];
  /** Plain word matching: by cosine over the TF-IDF weights. */
  wordMatches: TextMatch[];
  /** The query on each of the k layers, on the scale of the documents. */
  coordinates: number[];
  /** Its words that no document has, or that were left out as too common. */
  unknown: string[];
}

/** The terms at the two ends of a layer, strongest first. */
export type LayerTerms = Record<'high' | 'low', { term: string; coordinate: number }[]>;
