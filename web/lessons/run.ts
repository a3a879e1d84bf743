// One lesson under way: its step, the learner's answers, and what each step does to the page.
import { inLanguage } from '../examples';
import { type ModeName, parseSettings, type Settings } from '../state/settings';
import type { Page } from '../views/page';
import { worksheetOf } from './by-hand';
import { holds, resolved, solutionOf } from './conditions';
import type { Changes, Lesson, Step } from './format';
import { isSetting, LESSON_SETTINGS, type Live, START, splitPath, type Value } from './live';
import { pathsIn } from './text';

export class LessonRun {
  /** Equal to the number of steps once the lesson is over. */
  index = 0;
  /** The choice that was made at each step. */
  readonly answers = new Map<number, number>();
  /** For each task that is done, the values of that moment, so that its `done` text stays true. */
  readonly results = new Map<number, Map<string, Value>>();
  /** The step's data and settings are on their way. */
  entering = true;
  private entries = 0;
  /** The steps that were ever left with their question answered and their task done. */
  private readonly passed = new Set<number>();
  /** The learner has come back from the end, and so meets only the steps that they skipped. */
  private catchingUp = false;
  /** The step's `{start.…}` values, once the page has answered its settings. */
  private start: Map<string, Value> | undefined;

  constructor(
    readonly lesson: Lesson,
    private readonly live: Live,
    private readonly mode: ModeName,
    private readonly page: Page,
  ) {}

  get step(): Step | undefined {
    return this.lesson.steps[this.index];
  }

  /** Whether the step still waits for a prediction, and so keeps its task back. */
  get asking(): boolean {
    return !!this.step?.predict && !this.answers.has(this.index);
  }

  /** Whether the page has answered the step's settings. Until then its numbers are the last step's. */
  get ready(): boolean {
    return !this.entering && !this.strayed && this.start !== undefined;
  }

  get waiting(): boolean {
    return this.asking || (!!this.step?.do && !this.results.has(this.index));
  }

  get skipped(): number[] {
    return [...this.lesson.steps.keys()].filter((index) => !this.passed.has(index));
  }

  get solution(): Changes | undefined {
    return this.step?.do && solutionOf(this.step.do, this.live);
  }

  /** Whether the learner has opened other data than the step speaks of. */
  get strayed(): boolean {
    if (this.entering || !this.step || this.step.do?.until.ownFile) return false;
    const example = this.exampleOf(this.lesson.steps[this.exampleStep]);
    return !this.workspace || (!!example && example !== this.page.opened?.source.example);
  }

  readonly read = (path: string): Value => {
    const { workspace } = this;
    const [name, part] = splitPath(path);
    if (name === START) return this.start?.get(part);
    return workspace && this.live.values[name]?.(workspace, part, this.page);
  };

  /** A live value for the step's texts. */
  readonly shown = (path: string): Value => (this.ready ? this.read(path) : null);

  /** A task that is skipped is done for the learner, since later steps build on it. */
  next(): void {
    const { strayed, catchingUp, index } = this;
    if (!this.waiting) this.passed.add(index);
    else if (this.solution && !strayed) this.change(this.solution);
    this.index = catchingUp
      ? (this.skipped.find((later) => later > index) ?? this.lesson.steps.length)
      : index + 1;
    this.answers.delete(this.index);
    this.results.delete(this.index);
    if (!this.step) this.end();
    else if (strayed || catchingUp) this.restart();
    else void this.enter(this.index);
  }

  catchUp(): void {
    this.restart(this.skipped[0]);
    this.catchingUp = true;
  }

  /** Goes to a step, with the page as the steps before it would leave it. */
  restart(index = this.index): void {
    if (index < this.index) this.catchingUp = false;
    this.index = index;
    this.answers.delete(index);
    this.results.delete(index);
    void this.enter(Math.max(0, this.exampleStep), true);
  }

  answer(choice: number): void {
    this.answers.set(this.index, choice);
    this.page.changed();
  }

  solve(): void {
    this.change(this.solution ?? {});
  }

  /** Call at each change of the page. */
  notice(): void {
    const { workspace, page, step } = this;
    if (!step || !workspace || this.entering || this.strayed) return;
    if (!this.live.settled?.(workspace, page)) return;
    const valuesOf = (paths: string[]) => new Map(paths.map((path) => [path, this.read(path)]));
    this.start ??= valuesOf(
      pathsIn(step).flatMap((path) => (splitPath(path)[0] === START ? [splitPath(path)[1]] : [])),
    );
    if (step.do && !this.asking && holds(step.do.until, this.read))
      this.results.set(this.index, valuesOf(pathsIn(step.do.done)));
  }

  /** Puts back the switches that the lesson moves. */
  stop(): void {
    this.entries++;
    this.resetSwitches();
    // It covers every mode, so it must go even if the learner has left this one.
    worksheetOf(this.page).change({ stage: 0 });
  }

  private end(): void {
    this.catchingUp = false;
    if (this.skipped.length === 0) this.page.dispatchEvent(new Event('lesson-complete'));
    this.page.changed();
  }

  private get workspace() {
    return this.page.mode === this.mode ? this.page.opened?.workspace : undefined;
  }

  private exampleOf(step: Step | undefined): string | undefined {
    const { settings, words } = this.page;
    return step?.example && inLanguage(step.example, settings.lang ?? words.lang);
  }

  /** The latest step so far that opens an example, or −1. */
  private get exampleStep(): number {
    return this.lesson.steps.findLastIndex((step, index) => step.example && index <= this.index);
  }

  /** Opens the data of step `first`, and makes the changes of the steps from there to this one. */
  private async enter(first: number, afresh = false): Promise<void> {
    const entry = ++this.entries;
    const { page } = this;
    const steps = this.lesson.steps.slice(first, this.index + 1);
    const example = this.exampleOf(steps[0]);
    this.entering = true;
    this.start = undefined;
    page.changed();
    if (afresh || example) this.resetSwitches();
    if (example) await page.openExample(example, this.freshSettings());
    else if (!this.workspace) await page.switchMode(this.mode);
    if (entry !== this.entries) return;
    const changes = steps.flatMap((step) => [
      step.set,
      step !== this.step && step.do && solutionOf(step.do, this.live),
    ]);
    this.change(Object.assign({}, ...changes));
    this.entering = false;
    page.changed();
  }

  /** An example's numbers must be those that the author saw, whatever the learner had chosen. */
  private freshSettings(): Settings {
    const names = LESSON_SETTINGS.filter((name) => name !== 'views' && name !== 'hide');
    return Object.fromEntries(names.map((name) => [name, undefined]));
  }

  private resetSwitches(): void {
    const names = this.lesson.steps
      .flatMap((step) => Object.keys({ ...step.set, ...step.do?.until, ...step.do?.solution }))
      .filter((name) => this.live.switches?.[name]);
    this.change(Object.fromEntries(names.map((name) => [name, null])));
  }

  private change(changes: Changes): void {
    const { page, live } = this;
    const workspace = this.workspace;
    if (!workspace) return;
    const given = (name: string) => resolved(changes[name], this.read) ?? null;
    const names = Object.keys(changes);
    const settings = parseSettings(
      (name) => String(given(name) ?? ''),
      (fault) => page.fail(fault),
      names.filter((name) => !live.switches?.[name]).filter(isSetting),
    );
    page.set(settings);
    for (const name of names) live.switches?.[name]?.set(workspace, given(name), page);
  }
}
