// The lesson beside the live page, and the menu of lessons.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { BUILT_IN } from '../../lessons/catalogue';
import type { Step, Text } from '../../lessons/format';
import { perPage } from '../../lessons/per-page';
import { playerOf } from '../../lessons/player';
import type { LessonRun } from '../../lessons/run';
import { inLanguage } from '../../lessons/text';
import { type LessonWords, lessonWords } from '../../messages/lessons';
import type { Page } from '../page';
import { addStyles } from '../styles';
import { closeMenus, fileButton } from '../widgets';
import { formula } from './formula';
import styles from './lesson.css?inline';
import { Spotlight } from './spotlight';
import { cue, prediction, say, task } from './step';

export { byHandView } from './by-hand';

addStyles(styles);

const FOLDED = 'lesson-folded';

const plain = (page: Page, text: Text = '') => inLanguage(text, page.words.lang).text;

/** The pane of one element, and what it must remember between drawings. */
class Pane {
  /** The learner has acted, so the pane may take the focus and scroll the page. */
  private active = false;
  private wantsFocus = false;
  private news = '';
  private spotlight: Spotlight | undefined;
  private readonly element = createRef<HTMLElement>();

  constructor(private readonly page: Page) {}

  private get t(): LessonWords {
    return lessonWords(this.page.words);
  }

  /** Does something that replaces the text, and takes the reader to its start. */
  turn(action: () => void): void {
    this.active = this.wantsFocus = true;
    this.page.toggles.delete(FOLDED);
    action();
    this.page.changed();
  }

  draw() {
    const { page, t } = this;
    const { run, fault } = playerOf(page);
    const folded = page.toggles.has(FOLDED);
    queueMicrotask(() => this.drawn());
    return html`<section class="lesson" aria-label=${t.lesson} ?hidden=${!run && !fault} ${ref(this.element)}>
      <div class="heading">
        <h2>${run ? plain(page, run.lesson.title) : t.lesson}</h2>
        <button class="small square fold" aria-label=${t.fold} title=${t.fold} aria-pressed=${folded}
          @click=${() => page.toggle(FOLDED)}>${folded ? '▴' : '▾'}</button>
        <button class="small square" aria-label=${t.close} title=${t.close} @click=${() => this.close()}>×</button>
      </div>
      ${fault ? html`<p class="story" role="alert"><b>${t.cannotRun}</b> ${fault.worded(t, page.words.remarks)}</p>` : nothing}
      ${run ? this.running(run, folded) : nothing}
    </section>`;
  }

  private drawn(): void {
    const pane = this.element.value;
    if (!pane) return;
    const { run } = playerOf(this.page);
    const mayScroll =
      this.active || (pane.getRootNode() as ShadowRoot).host.matches('[standalone]');
    const occasion = `${run?.index} ${run?.entering} ${this.page.toggles.has(FOLDED)}`;
    if (this.spotlight?.pane !== pane) this.spotlight = new Spotlight(pane);
    this.spotlight.shine(run?.step?.highlight, mayScroll ? occasion : null);
    const heading = pane.querySelector('h3');
    if (this.wantsFocus && heading) {
      heading.focus({ preventScroll: true });
      this.wantsFocus = false;
    }
    // What has just appeared under the text may be out of sight.
    const news = `${run?.index} ${run?.answers.get(run.index)} ${run?.waiting}`;
    const story = pane.querySelector('.story');
    const latest = [...pane.querySelectorAll<HTMLElement>('.verdict')].at(-1);
    if (news !== this.news && latest) story?.scrollTo({ top: latest.offsetTop - 40 });
    this.news = news;
  }

  private close(): void {
    this.spotlight?.shine(undefined, null);
    const root = this.element.value?.parentElement;
    root?.querySelector<HTMLElement>('[data-control=lessons] button')?.focus();
    playerOf(this.page).close();
  }

  private running(run: LessonRun, folded: boolean) {
    const { t } = this;
    const { index, step } = run;
    const { length } = run.lesson.steps;
    const onward = run.waiting ? t.skip : index === length - 1 ? t.finish : t.next;
    return html`
      <progress aria-hidden="true" max=${length} .value=${index}></progress>
      ${keyed(
        `${index} ${plain(this.page, run.lesson.title)}`,
        html`<div class="story" tabindex="0" role="group" aria-label=${step ? t.stepOf(index + 1, length) : t.end}
          aria-busy=${!!step && !run.ready && !run.strayed} ?hidden=${folded}>${step ? this.story(run, step) : this.ending(run)}</div>`,
      )}
      <div class="row moves" ?hidden=${folded}>
        <button ?disabled=${index === 0} @click=${() => this.turn(() => run.restart(index - 1))}>${t.back}</button>
        ${
          step
            ? html`<button aria-label=${t.restart} title=${t.restart} @click=${() => this.turn(() => run.restart())}>↺</button>
              <small aria-hidden="true">${index + 1} / ${length}</small>
              <button class="onward ${run.waiting ? '' : 'primary'}" ?disabled=${run.entering}
                @click=${() => this.turn(() => run.next())}>${onward}</button>`
            : html`<button class="onward" @click=${() => this.close()}>${this.page.words.page.close}</button>`
        }
      </div>`;
  }

  private story(run: LessonRun, step: Step) {
    const { page, t } = this;
    return html`
      <h3 tabindex="-1">${step.title ? say(page, step.title, run.shown, true) : t.stepOf(run.index + 1, run.lesson.steps.length)}</h3>
      ${run.strayed ? html`<p class="problem">${t.strayed} <button class="small" @click=${() => this.turn(() => run.restart())}>${t.returnToIt}</button></p>` : nothing}
      ${say(page, step.text, run.shown)}
      ${step.formula ? plain(page, step.formula).split('\n').map(formula) : nothing}
      ${step.predict ? prediction(page, run, step.predict) : nothing}
      ${step.do && !run.asking ? task(page, run, step.do, (control) => this.spotlight?.focus(control)) : nothing}`;
  }

  private ending(run: LessonRun) {
    const { page, t } = this;
    const { nextName } = playerOf(page);
    const skipped = run.skipped.map((index) => String(index + 1));
    return html`<h3 tabindex="-1">${skipped.length > 0 ? t.end : t.complete}</h3>
      ${skipped.length > 0 ? html`<p class="problem">${t.skipped(skipped)} <button class="small" @click=${() => this.turn(() => run.catchUp())}>${t.catchUp}</button></p>` : nothing}
      <p>${t.afterwards}</p>
      ${nextName ? html`${cue(t.nextLesson, false)}<div class="ask">${lessonButton(page, nextName)}</div>` : nothing}`;
  }
}

const paneOf = perPage((page) => new Pane(page));

export const lessonPane = (page: Page) => paneOf(page).draw();

function begin(page: Page, start: () => void): void {
  closeMenus(page);
  paneOf(page).turn(start);
}

function lessonButton(page: Page, name: string) {
  const lesson = BUILT_IN.get(name);
  return html`<button class="item" @click=${() => begin(page, () => playerOf(page).start(name))}>
    <b>${plain(page, lesson?.title)}</b><small>${plain(page, lesson?.about)}</small>
  </button>`;
}

export function lessonList(page: Page) {
  const t = lessonWords(page.words);
  const picked = ([file]: [File, ...File[]]) => begin(page, () => playerOf(page).openFile(file));
  return html`
    <ol class="items lesson-list">${[...BUILT_IN.keys()].map((name) => html`<li>${lessonButton(page, name)}</li>`)}</ol>
    <p class="row">
      ${fileButton(t.openFile, { accept: '.json,application/json' }, picked)}
      <small>${t.openFileHint}</small>
    </p>`;
}
