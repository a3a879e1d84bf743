import type { CompareOptions, Comparison } from '../engine';
import type { App } from './app';
import type { RatingsWorkspace } from './ratings-workspace';
import { Slot } from './tasks';

/** The comparison of all methods on one split of a workspace's ratings. */
export class ComparisonRun {
  comparison: Comparison | undefined;
  state: 'running' | 'stopped' | 'done' = 'stopped';
  private readonly running = new Slot();

  constructor(
    private readonly workspace: RatingsWorkspace,
    private readonly app: App,
    readonly options: CompareOptions,
  ) {}

  async start(): Promise<void> {
    const { workspace, app } = this;
    const onResult = (comparison: Comparison) => {
      this.comparison = comparison;
      app.changed();
    };
    this.state = 'running';
    try {
      await app.tasks.run(
        ({ ratings }) => ratings.compare.working,
        this.running.next(),
        (call) => workspace.ratings.compare({ ...this.options, ...call, onResult }),
      );
      this.state = 'done';
    } catch (error) {
      this.state = 'stopped';
      void app.recover(workspace, error);
    }
    app.changed();
  }

  stop(): void {
    this.running.cancel();
  }
}

const runs = new WeakMap<RatingsWorkspace, ComparisonRun>();

/** The run for the split on screen. It starts when first asked for. */
export function comparisonOf(workspace: RatingsWorkspace, app: App): ComparisonRun {
  const { holdout, seed, split } = workspace.model.settings;
  const options = { holdout, seed, split, liked: workspace.view.evaluation.liked };
  const known = runs.get(workspace);
  if (known && JSON.stringify(known.options) === JSON.stringify(options)) return known;
  known?.stop();
  const run = new ComparisonRun(workspace, app, options);
  runs.set(workspace, run);
  if (workspace.model.hidden > 0) void run.start();
  else run.state = 'done';
  return run;
}
