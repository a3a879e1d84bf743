import { proxy, transfer } from 'comlink';
import type { Image, ImageLayers } from '#core';
import type { LayerPixels, OwnPixels, Pixels } from '../image-types';
import type { Core } from './core';
import { filled, held } from './figures';
import { finish, type Report } from './pace';

interface Size {
  width: number;
  height: number;
}

/** The bytes are already a copy, so they move to the page and are not copied again. */
function handOver<T extends Size>(size: T, bytes: Uint8Array): T & OwnPixels {
  const buffer = bytes.buffer as ArrayBuffer;
  return transfer({ ...size, data: new Uint8ClampedArray(buffer) }, [buffer]);
}

/** The layers of an image, where they are held. */
export class ImageLayersSession {
  constructor(
    private readonly handle: ImageLayers,
    private readonly size: Size,
  ) {}

  input(): OwnPixels {
    return handOver(this.size, this.handle.input());
  }

  rebuilt(k: number, running: boolean, step: number): OwnPixels {
    return handOver(this.shrunk(step), this.handle.rebuilt(k, running, step));
  }

  alone(layer: number, step: number): LayerPixels {
    const gain = this.handle.gain(layer);
    return handOver({ ...this.shrunk(step), gain }, this.handle.alone(layer, step));
  }

  /** Of one channel, or with −1 of them all. */
  spectrum(channel: number) {
    return this.handle.spectrum(channel);
  }

  errors(): Float64Array {
    return this.handle.errors();
  }

  close(): void {
    this.handle.delete();
  }

  private shrunk(step: number): Size {
    return { width: Math.ceil(this.size.width / step), height: Math.ceil(this.size.height / step) };
  }
}

export class ImageSession {
  private readonly handle: Image;
  private readonly size: Size;

  constructor(
    private readonly core: Core,
    { width, height, data }: Pixels,
  ) {
    this.size = { width, height };
    this.handle = held(core.openImage(width, height, data as Uint8Array));
  }

  describe() {
    return { channels: this.handle.channels(), transparent: this.handle.transparent() };
  }

  threshold(noise: number): number {
    return this.core.noiseThreshold(this.size.height, this.size.width, noise);
  }

  async svd(noise: number, seed: number, maxK: number, report: Report) {
    const layers = await filled(this.core.emptyImageLayers(), (empty) =>
      finish(empty.fit(this.handle, noise, seed, maxK), report),
    );
    return proxy(new ImageLayersSession(layers, this.size));
  }
}
