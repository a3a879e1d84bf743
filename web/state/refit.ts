import type { LongCall } from '../engine';
import type { App } from './app';
import type { Settings } from './settings';
import type { Task } from './tasks';

export interface RefitCall extends LongCall {
  signal: AbortSignal;
  /** Call it on taking a result or a draft of this work. */
  hold(): void;
}

/**
 * The long work that some settings call for, such as a fit. Newer settings cancel it. If it fails, or
 * the user cancels it, the settings go back to those of the last result.
 */
export class Refit {
  private wanted = '';
  private held = { wanted: '', chosen: {} as Settings };
  private latest: AbortController | undefined;

  constructor(
    private readonly app: App,
    private readonly fail: (error: unknown, back: Settings) => void,
  ) {}

  wants(wish: object | undefined): boolean {
    return JSON.stringify(wish) === this.wanted;
  }

  /** `wish` is what decides the result, where that is not simply the settings `chosen`. */
  async run(
    chosen: Settings,
    label: Task['label'],
    work: (call: RefitCall) => Promise<void>,
    wish: object = chosen,
  ): Promise<void> {
    this.cancel();
    const controller = new AbortController();
    const wanted = JSON.stringify(wish);
    Object.assign(this, { latest: controller, wanted });
    const hold = () => {
      this.held = { wanted, chosen };
    };
    try {
      await this.app.tasks.run(label, controller, (call) =>
        work({ ...call, signal: controller.signal, hold }),
      );
    } catch (error) {
      if (this.latest !== controller) return;
      this.wanted = this.held.wanted;
      this.fail(error, this.held.chosen);
    }
  }

  cancel(): void {
    this.latest?.abort();
    this.latest = undefined;
  }
}
