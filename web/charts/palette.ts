// Colours for canvases, which cannot use the style sheet's. Orange against teal suits colour-blind readers.
import { interpolateRgb, piecewise } from 'd3-interpolate';

export type Theme = 'light' | 'dark';

/** The middle is grey, so that an average cell differs from an empty one. */
export const DIVERGING: Record<Theme, string[]> = {
  light: ['#a8440c', '#e0935c', '#dedbd4', '#5aa9b1', '#0b5d66'],
  dark: ['#ffab66', '#b5652c', '#3b424a', '#2a8d98', '#7fe3ec'],
};

export const POINTS: Record<Theme, { rows: string; columns: string; groups: string[] }> = {
  light: {
    rows: '#858b9b',
    columns: '#13808b',
    groups: [
      '#0072b2',
      '#d55e00',
      '#009e73',
      '#cc79a7',
      '#e69f00',
      '#56b4e9',
      '#7a4fb3',
      '#6b6b6b',
    ],
  },
  dark: {
    rows: '#8a93a3',
    columns: '#4fc3cf',
    groups: [
      '#56b4e9',
      '#ff8a47',
      '#35d0a0',
      '#e69ac5',
      '#f0c84a',
      '#9ad1f5',
      '#b99cf0',
      '#b0b0b0',
    ],
  },
};

/** A CSS colour as one opaque pixel of an ImageData. */
export function pixelOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = (
    interpolateRgb(colour, colour)(0).match(/\d+/g) ?? []
  ).map(Number);
  return ((255 << 24) | (blue << 16) | (green << 8) | red) >>> 0;
}

const ramps = new Map<Theme, Uint32Array>();

/** A clear pixel, then 255 from the lowest value to the highest. */
export function divergingRamp(theme: Theme): Uint32Array {
  const known = ramps.get(theme);
  if (known) return known;
  const colourAt = piecewise(interpolateRgb, DIVERGING[theme]);
  const ramp = Uint32Array.from({ length: 256 }, (_, step) =>
    step === 0 ? 0 : pixelOf(colourAt((step - 1) / 254)),
  );
  ramps.set(theme, ramp);
  return ramp;
}
