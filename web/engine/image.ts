import type { Remote } from 'comlink';
import { remark } from '../messages/remark';
import { checkInteger, checkNumber } from './checks';
import { Connection } from './connection';
import { strataError, toNote } from './errors';
import type {
  ImageEvaluation,
  ImageOptions,
  ImageSummary,
  LayerPixels,
  OwnPixels,
  Pixels,
  Threshold,
} from './image-types';
import type { ImageLayersSession, ImageSession } from './session/image';
import type { Spectrum } from './view-types';

const MOST_PIXELS = 25_000_000;
const WHITE = 255;

export const psnrOf = (rmse: number): number => 20 * Math.log10(WHITE / rmse);

const checkStep = (step: number) => checkInteger('step', step, 1, MOST_PIXELS);

interface Found {
  spectrum: Spectrum;
  channelValues: Float64Array[];
  errors: Float64Array;
  noise: number;
  threshold: number;
}

/** An image as layers. Layer k of a colour image is the kth layer of each of its channels. */
export class ImageResult {
  /** For each layer, the root mean square of its channels' singular values. */
  readonly singularValues: Float64Array;
  /** The singular values of red, green and blue, or of grey alone. */
  readonly channelValues: Float64Array[];
  readonly spectrum: Spectrum;
  /** The RMSE against the clean image at each k, from 0. */
  readonly errors: Float64Array;
  /** The least k with the lowest error. */
  readonly bestK: number;
  readonly noise: number;
  /** Null without noise. */
  readonly threshold: Threshold | null;
  private closed = false;

  /** @internal */
  constructor(
    private readonly connection: Connection,
    private readonly session: Remote<ImageLayersSession>,
    private readonly summary: ImageSummary,
    { spectrum, channelValues, errors, noise, threshold }: Found,
  ) {
    this.singularValues = spectrum.weights;
    this.channelValues = channelValues;
    this.spectrum = spectrum;
    this.errors = errors;
    this.bestK = errors.indexOf(Math.min(...errors));
    this.noise = noise;
    const heavier = spectrum.weights.filter((weight) => weight > threshold).length;
    this.threshold = noise > 0 ? { weight: threshold, k: heavier } : null;
  }

  /** What the first k layers cost, and how close they come. */
  evaluate(k: number): ImageEvaluation {
    const { width, height, channels } = this.summary;
    const rmse = this.errors[this.checkK(k)] ?? 0;
    const numbers = channels * k * (height + width + 1);
    return {
      rmse,
      psnr: psnrOf(rmse),
      numbers,
      storageShare: numbers / (channels * width * height),
      squaresKept: this.spectrum.squaresKept[k] ?? null,
      weightsKept: this.spectrum.weightsKept[k] ?? null,
    };
  }

  /**
   * The image from its first k layers. `running` suits a slider: it starts from the last k asked for,
   * so a level that falls half-way may round the other way. Each pixel is the mean of `step` × `step`.
   */
  reconstruct(k: number, { running = false, step = 1 } = {}): Promise<OwnPixels> {
    return this.call(() => this.session.rebuilt(this.checkK(k), Boolean(running), checkStep(step)));
  }

  /** Layer k alone, counting from 1. */
  layer(k: number, { step = 1 } = {}): Promise<LayerPixels> {
    return this.call(() => this.session.alone(this.checkK(k, 1) - 1, checkStep(step)));
  }

  /** What was factorised: the image on white, with its noise. */
  input(): Promise<OwnPixels> {
    return this.call(() => this.session.input());
  }

  close(): void {
    // It fails only if the image has closed, which frees this too.
    this.call(() => this.session.close()).catch(() => {});
    this.closed = true;
  }

  private checkK(k: number, least = 0): number {
    return checkInteger('k', k, least, this.singularValues.length);
  }

  private call<T>(ask: () => Promise<T>): Promise<T> {
    return this.closed ? Promise.reject(strataError('closed')) : this.connection.call(ask);
  }
}

/** An open image. */
export class Image {
  /** @internal */
  constructor(
    private readonly connection: Connection,
    private readonly session: Remote<ImageSession>,
    readonly summary: ImageSummary,
  ) {}

  /** Adds any noise, and finds the layers of each channel. */
  async svd(options: ImageOptions = {}): Promise<ImageResult> {
    const noise = checkNumber('noise', options.noise ?? 0, 0, WHITE);
    const seed = checkInteger('seed', options.seed ?? 42, 0, 2 ** 32 - 1);
    const maxK = checkInteger('maxK', options.maxK ?? 100, 1, 200);
    return this.connection.make(options, async (report) => {
      const made: unknown = await this.session.svd(noise, seed, maxK, report);
      const layers = made as Remote<ImageLayersSession>;
      return new ImageResult(this.connection, layers, this.summary, {
        spectrum: await layers.spectrum(-1),
        channelValues: await Promise.all(
          Array.from(
            { length: this.summary.channels },
            async (_, channel) => (await layers.spectrum(channel)).weights,
          ),
        ),
        errors: await layers.errors(),
        threshold: await this.session.threshold(noise),
        noise,
      });
    });
  }

  /** Frees the image, and every result made from it. */
  close(): void {
    this.connection.close();
  }
}

/** Opens pixels, such as a canvas's `ImageData`. Transparent parts are laid on white. */
export async function openImage(pixels: Pixels): Promise<Image> {
  const { width, height, data } = pixels ?? {};
  const count =
    checkInteger('width', width, 1, MOST_PIXELS) * checkInteger('height', height, 1, MOST_PIXELS);
  if (count > MOST_PIXELS) throw strataError('image-too-large', width, height);
  if (data?.BYTES_PER_ELEMENT !== 1 || data.length !== 4 * count) {
    throw strataError('bad-pixels', 4 * count);
  }
  return Connection.with((connection) =>
    connection.call(async (session) => {
      const held = (await session.openImage({
        width,
        height,
        data,
      })) as unknown as Remote<ImageSession>;
      const { channels, transparent } = await held.describe();
      const notes = transparent ? [toNote(remark('transparent'))] : [];
      return new Image(connection, held, { width, height, channels, notes });
    }),
  );
}
