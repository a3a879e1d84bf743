import type { Image, ImageResult } from '../engine/image';
import type { LayerPixels, OwnPixels } from '../engine/image-types';
import { imageWords } from '../messages/image';
import type { App } from './app';
import { LiveWorkspace } from './live-workspace';
import type { Photo } from './photo';
import { Refit } from './refit';
import type { Settings } from './settings';

/** Of the pixels' numbers: the subject is plain by then, and so is the loss. */
const USUAL_STORAGE = 0.1;

interface Found {
  result: ImageResult;
  input: OwnPixels;
  /** The settings that gave it. */
  chosen: Settings;
}

export interface ImageView extends Found {
  k: number;
  rebuilt: OwnPixels;
  layer: LayerPixels;
}

/** An open image: its layers under the noise that is set, and the picture that k of them make. */
export class ImageWorkspace extends LiveWorkspace<ImageView> {
  view!: ImageView;

  private found: Found | undefined;
  private generation = 0;
  /** How many of the image's pixels, each way, make one of each picture. */
  private readonly steps = { rebuilt: 1, layer: 1 };
  private readonly finding = new Refit(this.app, (error, back) => this.fail(error, back));

  constructor(
    readonly image: Image,
    readonly scaledFrom: Photo['scaledFrom'],
    app: App,
  ) {
    super(app);
  }

  /** Where the slider is, which the view may not have reached yet. */
  get k(): number {
    return this.kFor(this.view.result);
  }

  /** Whether the view answers the latest settings. */
  get settled(): boolean {
    return this.finding.wants(this.view.chosen) && this.view.k === this.k;
  }

  /** From now on, draws a picture no finer than its room needs. */
  fit(picture: 'rebuilt' | 'layer', width: number, height: number): void {
    if (width * height === 0) return;
    const { summary } = this.image;
    const step = Math.max(1, Math.floor(Math.max(summary.width / width, summary.height / height)));
    const finer = step < this.steps[picture];
    this.steps[picture] = step;
    if (finer) this.refresh(true);
  }

  protected follow({ noise, seed, layers }: Settings): void {
    const chosen = { noise, seed, layers };
    if (this.finding.wants(chosen)) this.refresh();
    else this.find(chosen);
  }

  protected accept(view: ImageView) {
    if (this.view?.result !== view.result) this.view?.result.close();
    this.view = view;
    const { k, result } = view;
    return this.settled ? { k, summary: this.image.summary, evaluation: result.evaluate(k) } : null;
  }

  protected get shown(): Settings {
    return { k: this.view?.k };
  }

  protected release(): void {
    this.finding.cancel();
    this.image.close();
  }

  private kFor(result: ImageResult): number {
    const usual =
      result.noise > 0 ? result.bestK : Math.round(USUAL_STORAGE / result.evaluate(1).storageShare);
    return Math.max(
      1,
      Math.min(this.settings.k ?? Math.min(usual, result.bestK), result.singularValues.length),
    );
  }

  private refresh(again = false): void {
    const { found, steps } = this;
    if (!found) return;
    const k = this.kFor(found.result);
    const question = async () => {
      const [rebuilt, layer] = await Promise.all([
        found.result.reconstruct(k, { running: true, step: steps.rebuilt }),
        found.result.layer(k, { step: steps.layer }),
      ]);
      return { ...found, k, rebuilt, layer };
    };
    this.ask([this.generation, k], question, again);
  }

  private find(chosen: Settings): void {
    void this.finding.run(
      chosen,
      (words) => imageWords(words).working,
      async ({ hold, ...call }) => {
        const result = await this.image.svd({ ...call, ...chosen, maxK: chosen.layers });
        const input = await result.input();
        if (call.signal.aborted) result.close();
        call.signal.throwIfAborted();
        hold();
        if (this.found?.result !== this.view?.result) this.found?.result.close();
        this.found = { result, input, chosen };
        this.generation++;
        this.refresh();
      },
    );
  }
}
