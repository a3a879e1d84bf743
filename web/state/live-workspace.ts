import type { LongCall } from '../engine';
import type { App } from './app';
import { Latest } from './latest';
import type { Settings } from './settings';
import type { Drawn, Workspace } from './workspace';

let workspaces = 0;

/** What every mode's workspace does: it asks its session for one answer for each state. */
export abstract class LiveWorkspace<Answer> implements Workspace {
  /** Tells this workspace from the one before. */
  readonly id = workspaces++;
  drawn: Drawn | null = null;
  protected settings: Settings = {};

  private asked = '';
  private announced = false;
  private opening: { resolve(): void; reject(error: unknown): void } | undefined;
  private readonly answers: Pick<Latest<Answer>, 'ask' | 'forget'> = new Latest<Answer>(
    (answer) => this.receive(answer),
    (error) => this.fail(error, this.shown),
  );

  constructor(protected readonly app: App) {}

  /** Starts the work that the settings call for, which ends in `ask` or `fail`. */
  protected abstract follow(settings: Settings): void;
  /** Keeps an answer. Gives what `strata-change` carries, or null if this is not yet the last word. */
  protected abstract accept(answer: Answer): Drawn | null;
  /** The settings of what is on screen, to go back to if a question fails. */
  protected abstract get shown(): Settings;
  /** Cancels the work under way, and closes the data. */
  protected abstract release(): void;

  /** Resolves with the first answer. */
  async start(settings: Settings, { signal }: LongCall): Promise<this> {
    try {
      signal?.throwIfAborted();
      await new Promise<void>((resolve, reject) => {
        this.opening = { resolve, reject };
        signal?.addEventListener('abort', () => reject(signal.reason));
        this.apply(settings);
        // The first local format takes tens of milliseconds, so it is made while the worker is busy.
        setTimeout(() => this.app.words.f.count(0, '', ''));
      });
      return this;
    } catch (error) {
      this.close();
      throw error;
    } finally {
      this.opening = undefined;
    }
  }

  apply(settings: Settings): void {
    this.settings = settings;
    this.follow(settings);
  }

  close(): void {
    this.answers.forget();
    this.release();
  }

  /** Asks about a state, unless it is the last one asked about. Says whether it did. */
  protected ask(state: unknown, question: () => Promise<Answer>, again = false): boolean {
    const asked = JSON.stringify(state);
    if (asked === this.asked && !again) return false;
    if (asked !== this.asked) this.announced = false;
    this.asked = asked;
    this.answers.ask(question);
    return true;
  }

  protected fail(error: unknown, back: Settings): void {
    if (this.opening) this.opening.reject(error);
    else if (this.app.opened?.workspace === this) {
      this.app.set(back);
      void this.app.recover(this, error);
    }
  }

  private receive(answer: Answer): void {
    const drawn = this.accept(answer);
    if (drawn && !this.announced) {
      this.drawn = drawn;
      this.announced = true;
    }
    this.opening?.resolve();
    this.app.changed();
  }
}

/** What is known of the cell that the user points at. */
export class PointedCell<Cell> {
  cell: Cell | null = null;
  private readonly cells = new Latest<Cell | null>(
    (cell) => {
      this.cell = cell;
      this.app.changed();
    },
    () => {},
  );

  constructor(private readonly app: App) {}

  describe<Places>(cursor: Places | null, find: (cursor: Places) => Promise<Cell>): void {
    this.app.changed();
    this.cells.ask(async () => cursor && find(cursor));
  }
}
