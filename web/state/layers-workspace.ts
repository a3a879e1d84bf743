import type { Remote } from 'comlink';
import type { Decomposition, LongCall } from '../engine';
import type {
  LayersCell,
  LayersRequest,
  LayersView,
  Selection,
} from '../engine/decomposition-types';
import type { DecompositionSession } from '../engine/session/decomposition';
import type { Entry, MapPoints, Side } from '../engine/view-types';
import type { Words } from '../messages';
import { HeatViewport } from './heat-viewport';
import { LiveWorkspace, PointedCell } from './live-workspace';
import { Refit } from './refit';
import type { Settings } from './settings';

type Result = Pick<Decomposition, 'sizes' | 'singularValues' | 'call' | 'close'>;

interface Found<Of> {
  result: Of;
  /** The settings that gave it. */
  chosen: Settings;
  viewport: HeatViewport;
  generation: number;
}

interface Answer<Of, Extra> {
  found: Found<Of>;
  view: LayersView;
  extra: Extra;
  pointsKey: string;
}

const NOTHING: Selection = { rows: null, columns: null };

/** A mode over one decomposition: its maps, its heat map, and an `Extra` answer of the mode's own. */
export abstract class LayersWorkspace<Of extends Result, Extra> extends LiveWorkspace<
  Answer<Of, Extra>
> {
  result!: Of;
  view!: LayersView;
  extra!: Extra;
  points!: MapPoints;
  viewport!: HeatViewport;
  /** The settings that gave `result`. */
  chosen: Settings = {};
  /** Changes when the map's points do. */
  pointsKey = '';

  /** Whether the heat map shows layer k alone. */
  alone = false;
  axes: [number, number] = [0, 1];
  selected = NOTHING;

  protected readonly hasHeatMap: boolean = true;
  private found: Found<Of> | undefined;
  private readonly finding = new Refit(this.app, (error, back) => this.fail(error, back));
  private readonly pointed = new PointedCell<LayersCell>(this.app);

  /** Those of the settings that decide the layers, each by name even when it is unset. */
  protected abstract deciding(settings: Settings): Settings;
  protected abstract decompose(chosen: Settings, call: LongCall): Promise<Of>;
  /** What the progress bar says meanwhile. */
  protected abstract working(words: Words): string;
  /** Where the slider starts. */
  protected abstract usualK(result: Of): number;
  protected abstract askExtra(result: Of, request: LayersRequest, chosen: Settings): Promise<Extra>;
  /** For `strata-change`. */
  protected abstract summary(): object;
  protected abstract closeData(): void;

  /** What else `askExtra` depends on. Call `refresh` when it changes. */
  protected extraState(): unknown {
    return null;
  }

  /** Where the slider is, which the view may not have reached yet. */
  get k(): number {
    return this.kFor(this.result);
  }

  /** Whether `result` is the one that the settings call for. */
  get isCurrent(): boolean {
    return this.finding.wants(this.chosen);
  }

  get cell(): LayersCell | null {
    return this.viewport.cursor && this.pointed.cell;
  }

  change(patch: Partial<Pick<this, 'alone' | 'axes' | 'selected'>>): void {
    Object.assign(this, patch);
    this.refresh();
    this.app.changed();
  }

  /** Selects a row or a column, or lets go of the one that is selected. */
  select(side: Side, index: number): void {
    const next = this.selected[side] === index ? null : index;
    this.change({ selected: { ...this.selected, [side]: next } });
  }

  readonly search = (side: Side, query: string, count = 8): Promise<Entry[]> =>
    call(this.result, (remote) => remote.search(side, query, count));

  readonly names = (side: Side, indexes: number[]): Promise<string[]> =>
    call(this.result, (remote) => remote.names(side, indexes));

  protected follow(settings: Settings): void {
    const chosen = this.deciding(settings);
    if (this.finding.wants(chosen)) this.refresh();
    else this.find(chosen);
  }

  protected refresh(): void {
    const { found, axes, selected } = this;
    if (!found) return;
    const k = this.kFor(found.result);
    const layer = this.alone ? Math.max(0, k - 1) : null;
    const heat = this.hasHeatMap ? { window: found.viewport.window, layer } : null;
    const pointsKey = JSON.stringify([this.id, found.generation, axes]);
    this.ask([pointsKey, k, heat, selected, this.extraState()], async () => {
      const request = { k, heat, axes, selected, withPoints: pointsKey !== this.pointsKey };
      const [view, extra] = await Promise.all([
        call(found.result, (remote) => remote.view(request)),
        this.askExtra(found.result, request, found.chosen),
      ]);
      return { found, view, extra, pointsKey };
    });
  }

  protected accept({ found, view, extra, pointsKey }: Answer<Of, Extra>) {
    const { result, viewport, chosen } = found;
    if (this.result !== result) this.result?.close();
    const points = view.points ?? this.points;
    Object.assign(this, { result, viewport, chosen, view, extra, pointsKey, points });
    if (viewport.cursor) this.describeCursor();
    return this.isCurrent ? { k: view.k, summary: this.summary(), evaluation: null } : null;
  }

  protected get shown(): Settings {
    return { k: this.view?.k };
  }

  protected release(): void {
    this.finding.cancel();
    this.closeData();
  }

  private kFor(result: Of): number {
    return Math.min(this.settings.k ?? this.usualK(result), result.singularValues.length);
  }

  private find(chosen: Settings): void {
    void this.finding.run(
      chosen,
      (words) => this.working(words),
      async ({ hold, ...call }) => {
        const result = await this.decompose(chosen, call);
        if (call.signal.aborted) result.close();
        call.signal.throwIfAborted();
        hold();
        this.adopt(result, chosen);
      },
    );
  }

  private adopt(result: Of, chosen: Settings): void {
    const { sizes, singularValues } = result;
    const before = this.found;
    if (before?.result !== this.result) before?.result.close();
    if (JSON.stringify(before?.result.sizes) !== JSON.stringify(sizes)) this.selected = NOTHING;
    if (Math.max(...this.axes) >= singularValues.length) this.axes = [0, 1];
    const across = sizes.rows > Math.max(12, sizes.columns) ? 'rows' : 'columns';
    const viewport = new HeatViewport(sizes, across, (what) =>
      what === 'window' ? this.refresh() : this.describeCursor(),
    );
    this.found = { result, chosen, viewport, generation: (before?.generation ?? 0) + 1 };
    this.refresh();
  }

  private describeCursor(): void {
    this.pointed.describe(this.viewport.cursor, (places) =>
      call(this.result, (remote) => remote.cell(places, this.view.k)),
    );
  }
}

function call<T>(result: Result, ask: (remote: Remote<DecompositionSession>) => Promise<T>) {
  return result.call(ask);
}
