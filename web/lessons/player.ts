// Starts the lesson that the page asks for, and gives the page back as it was when the lesson closes.
import { StrataError } from '../engine';
import { lessonWords } from '../messages/lessons';
import { remark } from '../messages/remark';
import type { Place } from '../state/app';
import { SETTING_NAMES } from '../state/settings';
import { fetchFile } from '../state/sources';
import { isCancel, Slot } from '../state/tasks';
import type { Page } from '../views/page';
import { BUILT_IN, liveOf } from './catalogue';
import { checkLesson, LessonFault, modeOf, stepsIn } from './check';
import type { Lesson } from './format';
import { perPage } from './per-page';
import { LessonRun } from './run';

const MOST_BYTES = 1_000_000;

async function readJson(file: File): Promise<unknown> {
  if (file.size > MOST_BYTES) throw new LessonFault([], (t) => t.tooLarge(file.name));
  const text = await file.text();
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new LessonFault([], (t) => t.notJson(file.name, (error as Error).message));
  }
}

async function findLesson(name: string, signal: AbortSignal): Promise<unknown> {
  if (BUILT_IN.has(name)) return BUILT_IN.get(name);
  if (/[./:]/.test(name)) return readJson(await fetchFile(name, signal));
  throw new LessonFault([], (t) => t.unknown(name, [...BUILT_IN.keys()]));
}

class Player {
  run: LessonRun | undefined;
  fault: LessonFault | undefined;
  /** The `lesson` setting and the `customLesson` that were last followed. */
  private asked: { name?: string | undefined; custom?: unknown } = {};
  private readonly loading = new Slot();

  constructor(private readonly page: Page) {
    page.addEventListener('change', () => this.follow());
    page.addEventListener('visit', () => this.close(null));
    queueMicrotask(() => page.changed());
  }

  /** The built-in lesson after this one. */
  get nextName(): string | undefined {
    const names = [...BUILT_IN.keys()];
    const place = names.indexOf(this.asked.name ?? '');
    return place < 0 ? undefined : names[place + 1];
  }

  start(name: string): void {
    if (name === this.asked.name) this.run?.restart(0);
    this.page.set({ lesson: name });
  }

  openFile(file: File): void {
    this.page.customLesson = undefined;
    this.asked = {};
    void this.load(() => readJson(file));
    this.page.set({ lesson: undefined });
  }

  close(backTo: Place | null | undefined = this.page.beforeLesson ?? this.page.postponed): void {
    const { page } = this;
    this.stop();
    const { signal } = this.loading.next();
    page.beforeLesson = undefined;
    this.asked = {};
    page.customLesson = undefined;
    page.set({ lesson: undefined });
    // Another lesson may have begun to load by then.
    void this.goTo(backTo).then(() => signal.aborted || page.toggle('lesson', false));
  }

  /** The lesson, the language and the colours stay as they are. */
  private async goTo(place: Place | null | undefined): Promise<void> {
    if (!place) return;
    const names = SETTING_NAMES.filter((name) => !['lesson', 'lang', 'theme'].includes(name));
    const settings = Object.fromEntries(names.map((name) => [name, place.settings[name]]));
    await this.page.goTo({ source: place.source, settings });
  }

  private follow(): void {
    const { page, asked } = this;
    const before = page.beforeLesson;
    const source = page.opened?.source;
    // A file that the user opens during the lesson is the one to come back to.
    if (before && source?.origin === 'user' && source !== before.source) {
      const { views, hide } = before.settings;
      page.beforeLesson = { source, settings: { ...page.settings, views, hide } };
    }
    this.run?.notice();
    const name = page.settings.lesson;
    if (!page.started || !(page.opened || page.problem || page.postponed)) return;
    if (name === asked.name && page.customLesson === asked.custom) return;
    if (page.customLesson === asked.custom) page.customLesson = undefined;
    const custom = page.customLesson;
    this.asked = { name, custom };
    if (custom !== undefined) void this.load(() => custom);
    else if (name) void this.load((signal) => findLesson(name, signal));
    else this.close();
  }

  private async load(find: (signal: AbortSignal) => unknown): Promise<void> {
    const { page } = this;
    const { signal } = this.loading.next();
    this.stop();
    page.toggles.add('lesson');
    try {
      const json = await find(signal);
      signal.throwIfAborted();
      if (!stepsIn(json)[0]?.example) await this.goTo(page.postponed);
      const mode = modeOf(json) ?? page.mode;
      const live = await liveOf(mode);
      signal.throwIfAborted();
      const lesson = checkLesson(json, live, mode);
      if (BUILT_IN.get(this.asked.name ?? '') !== json)
        page.customLesson = this.asked.custom = json;
      page.beforeLesson ??=
        page.postponed ?? (page.opened && { source: page.opened.source, settings: page.settings });
      this.showUsualPanels(lesson);
      this.run = new LessonRun(lesson, live, mode, page);
      this.run.restart(0);
    } catch (error) {
      if (!signal.aborted && !isCancel(error)) this.refuse(error);
    }
  }

  /** Undoes the `views` and `hide` of an earlier lesson, or of this one in a page that was reloaded. */
  private showUsualPanels({ steps }: Lesson): void {
    const before = this.page.beforeLesson;
    if (!before) return;
    const usual = (name: 'views' | 'hide') => {
      const names = before.settings[name];
      return steps.some(({ set }) => String(set?.[name]) === String(names)) ? undefined : names;
    };
    const panels = { views: usual('views'), hide: usual('hide') };
    before.settings = { ...before.settings, ...panels };
    this.page.set(panels);
  }

  private refuse(error: unknown): void {
    const { page } = this;
    this.fault =
      error instanceof LessonFault
        ? error
        : new LessonFault([], (_, say) =>
            error instanceof StrataError ? say(error.remark) : String(error),
          );
    const message = this.fault.worded(lessonWords(page.words), page.words.remarks);
    const detail = Object.assign(new StrataError(remark('bad-lesson')), { message });
    page.dispatchEvent(new CustomEvent('problem', { detail }));
    page.changed();
    void this.goTo(page.postponed);
  }

  private stop(): void {
    const { run } = this;
    this.run = undefined;
    this.fault = undefined;
    run?.stop();
  }
}

export const playerOf = perPage((page) => new Player(page));
