import { StrataError } from '../engine';
import { Connection } from '../engine/connection';
import { strataError } from '../engine/errors';
import { englishWords, loadWords, preferredLanguage } from '../messages';
import { type ModeName, namesOtherData, type Settings, whereSet, without } from './settings';
import { blamedFiles, sourceOf } from './sources';
import { isCancel, Slot, Tasks } from './tasks';
import type { Mode, Source, Workspace } from './workspace';

export interface Opened<Kind extends Mode = Mode> {
  source: Source;
  mode: Kind;
  workspace: Workspace;
}

export interface Problem {
  error: StrataError;
  /** The files that failed to open. */
  source?: Source | undefined;
  /** Which of them is at fault. */
  file: number;
}

type Finder = (signal: AbortSignal) => Source | Promise<Source>;

/** A state of the page to go to: its settings, and its data or the way to find it. */
export interface Place {
  settings: Settings;
  source: Source | Finder;
}

/** How long the slider's thumb waits for its views. */
const ANSWER_MS = 25;

/** The state of one element: its settings, what is open, the work under way and what went wrong. */
export class App<Kind extends Mode = Mode> extends EventTarget {
  /** Only what the user, the link or the attributes chose. */
  settings: Settings = {};
  words = englishWords;
  opened: Opened<Kind> | undefined;
  problem: Problem | undefined;
  readonly tasks = new Tasks(() => this.changed());
  /** The names of what the user has switched on: a panel's table, a menu. */
  readonly toggles = new Set<string>();
  /** A teacher's lesson, as plain JSON. It runs in place of the one that `lesson` names. */
  customLesson: unknown;
  started = false;
  /** What is left for a lesson to open, since the lesson may bring data of its own. */
  postponed: Place | undefined;
  /** The page as the lesson under way found it, and will give it back. */
  beforeLesson: Place | undefined;

  private readonly opening = new Slot();
  /** The user's own file in each mode, so that a look at another mode loses nothing. */
  private readonly kept = new Map<ModeName, { source: Source; settings: Settings }>();
  /** The user's files, while the element is stopped. */
  private parked: Source | undefined;
  private overdue: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly loadMode: (name: ModeName) => Promise<Kind>) {
    super();
  }

  /** The settings in force: the choices, over the defaults of what is open. */
  get current(): Settings {
    return { ...this.opened?.source.defaults, ...whereSet(this.settings) };
  }

  /** The settings that a link may hold. */
  get shareable(): Settings {
    return {
      ...this.settings,
      ...(this.opened?.source.origin === 'user' && without('quotesData')),
    };
  }

  /** From when a lesson is asked for until it has given the page back. */
  get inLesson(): boolean {
    return !!(this.settings.lesson || this.customLesson) || this.toggles.has('lesson');
  }

  /** Whether the `hide` setting leaves this control. */
  shows(control: string): boolean {
    return !this.settings.hide?.includes(control);
  }

  changed(): void {
    clearTimeout(this.overdue);
    this.overdue = undefined;
    this.dispatchEvent(new Event('change'));
  }

  toggle(name: string, on = !this.toggles.has(name)): void {
    this.toggles[on ? 'add' : 'delete'](name);
    this.changed();
  }

  /** Changes settings. A change of `src`, `example` or `mode` opens that data, and holds only if it opens. */
  set(patch: Settings): void {
    const before = this.settings;
    if (!this.started || !namesOtherData(patch, before)) {
      this.adopt(patch);
      return;
    }
    // The same file may be read in another mode, but an example belongs to its own.
    const src = patch.example ? undefined : before.src;
    const data = { src, example: undefined, mode: before.mode, ...patch };
    void this.open((signal) => sourceOf({ lang: before.lang, ...data }, signal), {
      ...without('ofData'),
      ...data,
    });
  }

  /** Opens the place's data unless it is open, and applies its settings. */
  async goTo({ source, settings }: Place): Promise<void> {
    if (source === this.opened?.source) {
      this.opening.cancel();
      this.postponed = undefined;
      this.adopt(settings);
    } else await this.open(typeof source === 'function' ? source : () => source, settings);
  }

  /** Goes to a place of the browser's history, which ends any lesson and starts its own. */
  async visit(place: Place, customLesson?: unknown): Promise<void> {
    this.dispatchEvent(new Event('visit'));
    const { lesson, lang, theme } = place.settings;
    if (!lesson && !customLesson) return this.goTo(place);
    this.postponed = place;
    this.customLesson = customLesson;
    this.adopt({ lesson, lang, theme });
  }

  /** Opens what the settings name, or what was open before `stop`. */
  start(source = this.parked): void {
    this.started = true;
    Connection.warmUp();
    void this.speak();
    const { settings } = this;
    const find: Finder = (signal) => source ?? sourceOf(settings, signal);
    if (this.inLesson && !this.toggles.has('lesson')) this.postponed = { source: find, settings };
    else void this.open(find, {});
    this.changed();
  }

  /** Frees the worker. The files stay, so that `start` can open them again. */
  stop(): void {
    this.started = false;
    this.postponed = undefined;
    this.opening.cancel();
    this.parked = this.opened?.source.origin === 'user' ? this.opened.source : undefined;
    this.opened?.workspace.close();
    this.opened = undefined;
    this.changed();
  }

  openFiles(files: File[], mode = this.mode, reading?: object): Promise<boolean> {
    const patch = { ...without('ofData'), src: undefined, example: undefined };
    return this.open(() => ({ mode, files, reading, origin: 'user' }), patch);
  }

  /** An example opens as its author meant, whatever was chosen for other data. */
  openExample(example: string, settings: Settings = {}): Promise<boolean> {
    const fresh = { src: undefined, method: undefined, centre: undefined, holdout: undefined };
    const patch = { ...without('ofData'), ...fresh, example, ...settings };
    return this.open((signal) => sourceOf({ example }, signal), patch);
  }

  switchMode(mode: ModeName): Promise<boolean> {
    const kept = this.kept.get(mode);
    const patch = { ...without('ofData'), src: undefined, example: undefined, k: kept?.settings.k };
    return this.open(
      (signal) => kept?.source ?? sourceOf({ mode, lang: this.settings.lang }, signal),
      patch,
    );
  }

  get mode(): ModeName {
    return this.opened?.source.mode ?? this.settings.mode ?? 'ratings';
  }

  /**
   * Opens a source, and applies `patch` once it has opened. What was open stays until then, and for
   * good if it fails. The latest call wins.
   */
  async open(find: Finder, patch: Settings): Promise<boolean> {
    const controller = this.opening.next();
    this.postponed = undefined;
    let source: Source | undefined;
    try {
      const opened = await this.tasks.run(
        ({ page }) => page.reading(source?.files[0]?.name),
        controller,
        async (call) => {
          source = await find(controller.signal);
          const mode = await this.loadMode(source.mode);
          const settings = { ...source.defaults, ...whereSet({ ...this.settings, ...patch }) };
          return { source, mode, workspace: await mode.open(source, this, settings, call) };
        },
      );
      if (controller.signal.aborted) opened.workspace.close();
      else this.replace(opened, patch);
    } catch (error) {
      if (!controller.signal.aborted) this.fail(error, source);
      return false;
    }
    return !controller.signal.aborted;
  }

  /** Tells the user, unless they cancelled. */
  fail(thrown: unknown, source?: Source): void {
    if (isCancel(thrown)) return;
    const error = thrown instanceof StrataError ? thrown : strataError('crashed', thrown);
    this.problem = { error, source, file: blamedFiles.get(error) ?? 0 };
    this.dispatchEvent(new CustomEvent('problem', { detail: error }));
    this.changed();
  }

  /** For a failure in a workspace. If its worker is gone, the kept files open in a new one. */
  async recover(workspace: Workspace, thrown: unknown): Promise<void> {
    if (this.opened?.workspace !== workspace) return;
    const { source } = this.opened;
    const crashed = thrown instanceof StrataError && thrown.code === 'crashed';
    // Once only: a crash that comes straight back would loop.
    if (crashed && this.problem?.error.code !== 'crashed') await this.open(() => source, {});
    this.fail(thrown);
  }

  dismiss(): void {
    this.problem = undefined;
    this.changed();
  }

  private replace(opened: Opened<Kind>, patch: Settings): void {
    const old = this.opened;
    if (old?.source.origin === 'user') {
      this.kept.set(old.source.mode, { source: old.source, settings: this.settings });
    }
    // A lesson only borrows the page for its example.
    if (opened.source.origin !== 'user' && !this.inLesson) this.kept.delete(opened.source.mode);
    old?.workspace.close();
    this.opened = opened;
    // A faulty setting is reported before anything opens, and stays to be read.
    if (old || this.problem?.source) this.problem = undefined;
    const { mode, lang, example } = opened.source;
    // A link must name an example that was chosen by language, or its reader could get another.
    this.adopt({
      ...patch,
      ...opened.workspace.unsuited,
      ...(lang && { example }),
      mode: mode === 'ratings' ? undefined : mode,
    });
  }

  private adopt(patch: Settings): void {
    this.settings = { ...this.settings, ...patch };
    if ('lang' in patch) void this.speak();
    this.opened?.workspace.apply(this.current);
    // The answer to a slider move usually comes within a frame, and drawing twice would delay it.
    if (Object.keys(patch).join() === 'k')
      this.overdue ??= setTimeout(() => this.changed(), ANSWER_MS);
    else this.changed();
  }

  private async speak(): Promise<void> {
    const wanted = () => this.settings.lang ?? preferredLanguage(navigator.languages);
    if (wanted() === this.words.lang) return;
    try {
      const words = await loadWords(wanted());
      if (words.lang === wanted()) this.words = words;
      this.changed();
    } catch (error) {
      this.fail(error);
    }
  }
}
