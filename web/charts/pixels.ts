import { html } from 'lit';
import { Chart, define } from './chart';

export interface Bitmap {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

export interface PixelsPicture {
  label: string;
  /** It is painted again only when this changes. */
  pixels: Bitmap;
  /** Hears how many of the screen's pixels there is room for. */
  fit?: ((width: number, height: number) => void) | undefined;
}

export function paintPixels(canvas: HTMLCanvasElement, { width, height, data }: Bitmap): void {
  // Setting a canvas's size allocates it anew, even when the size is the same.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
}

/** An image, as large as fits. */
class PixelsChart extends Chart<PixelsPicture> {
  private painted: Bitmap | undefined;

  protected override render() {
    const { label, pixels } = this.picture;
    const magnified = Math.min(this.width / pixels.width, this.height / pixels.height) >= 3;
    return html`<canvas class=${magnified ? 'crisp' : ''} role="img" aria-label=${label}></canvas>`;
  }

  protected override updated(): void {
    this.picture.fit?.(this.width * devicePixelRatio, this.height * devicePixelRatio);
    if (this.painted === this.picture.pixels) return;
    this.painted = this.picture.pixels;
    paintPixels(this.querySelector('canvas') as HTMLCanvasElement, this.painted);
  }
}

define('strata-pixels', PixelsChart);
