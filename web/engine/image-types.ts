import type { LongCall } from './connection';
import type { Note } from './errors';

/** Red, green, blue and alpha from 0 to 255, row after row, as in a canvas's `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray | Uint8Array;
}

/** Pixels that `new ImageData(data, width, height)` takes as they are. */
export interface OwnPixels extends Pixels {
  data: Uint8ClampedArray<ArrayBuffer>;
}

export interface ImageSummary {
  width: number;
  height: number;
  /** 1 where every pixel is grey, and otherwise 3. */
  channels: number;
  notes: Note[];
}

export interface ImageOptions extends LongCall {
  /** The deviation of the Gaussian noise to add first, in levels out of 255. By default, none. */
  noise?: number | undefined;
  seed?: number | undefined;
  /** How many layers to find in an image of over 250,000 pixels. By default, 100. */
  maxK?: number | undefined;
}

export interface ImageEvaluation {
  /** Against the clean image, before the pixels are rounded and clipped. */
  rmse: number;
  /** In decibels; Infinity for an exact copy. */
  psnr: number;
  /** k(height + width + 1) for each channel, and its ratio to the count of the image's own numbers. */
  numbers: number;
  storageShare: number;
  /** The shares of Σσ² and of Σσ. Null for a black image, and for Σσ unless every layer is known. */
  squaresKept: number | null;
  weightsKept: number | null;
}

/** Gavish and Donoho's cut, which is made without seeing the clean image. */
export interface Threshold {
  weight: number;
  /** How many of the layers found are heavier. */
  k: number;
}

export interface LayerPixels extends OwnPixels {
  /** The factor by which the layer's contrast was raised. Past the first layer, 0 is mid-grey. */
  gain: number;
}
