import type { LongCall } from '../engine';
import type { Words } from '../messages';

export interface Task {
  label: (words: Words) => string;
  fraction: number;
  cancel(): void;
}

/** Work that ends sooner than this shows no progress bar, which would only flicker. */
const PATIENCE_MS = 150;
/** Each move of the bar draws the page, on a core that the work may need. */
const PROGRESS_MS = 120;

export function isCancel(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

/** The long work that is under way, with its progress. */
export class Tasks {
  private shown: Task[] = [];

  constructor(private readonly changed: () => void) {}

  get latest(): Task | undefined {
    return this.shown.at(-1);
  }

  cancelAll(): void {
    for (const task of this.shown) task.cancel();
  }

  /** The user's Cancel aborts `controller`. */
  async run<T>(
    label: Task['label'],
    controller: AbortController,
    work: (call: LongCall) => Promise<T>,
  ): Promise<T> {
    const task: Task = { label, fraction: 0, cancel: () => controller.abort() };
    const timer = setTimeout(() => {
      this.shown.push(task);
      this.changed();
    }, PATIENCE_MS);
    const end = () => {
      clearTimeout(timer);
      this.shown = this.shown.filter((other) => other !== task);
      this.changed();
    };
    let due = 0;
    const onProgress = (fraction: number) => {
      task.fraction = fraction;
      if (this.latest !== task || performance.now() < due) return;
      due = performance.now() + PROGRESS_MS;
      this.changed();
    };
    controller.signal.addEventListener('abort', end);
    try {
      return await work({ signal: controller.signal, onProgress });
    } finally {
      end();
    }
  }
}

/** Holds the one run of some work that counts: starting another cancels it. */
export class Slot {
  private controller: AbortController | undefined;

  next(): AbortController {
    this.cancel();
    this.controller = new AbortController();
    return this.controller;
  }

  cancel(): void {
    this.controller?.abort();
  }
}
