// The published types of `strata-svd/element`. They name no type of Lit, which users do not install.
import type { StrataError } from './engine';

/** What `strata-change` carries. */
export interface StrataChange {
  k: number;
  /** The size of the data. For ratings, the library's `RatingsSummary`. */
  summary: object;
  /** For ratings, the library's `Evaluation`. */
  evaluation: object | null;
}

/** `<strata-svd>`. Its attributes are its settings. */
export declare class StrataElement extends HTMLElement {}

declare global {
  interface HTMLElementTagNameMap {
    'strata-svd': StrataElement;
  }
  interface GlobalEventHandlersEventMap {
    'strata-change': CustomEvent<StrataChange>;
    'strata-error': CustomEvent<StrataError>;
  }
}
