// The parts of a lesson's step: its texts, its question and its task.
import { html, nothing } from 'lit';
import { holds } from '../../lessons/conditions';
import type { Prediction, Task, Text } from '../../lessons/format';
import type { Value } from '../../lessons/live';
import type { LessonRun } from '../../lessons/run';
import { inLanguage, paragraphs } from '../../lessons/text';
import { Format } from '../../messages/format';
import { lessonWords } from '../../messages/lessons';
import type { Page } from '../page';
import { sentence } from '../widgets';

/** The heading of a question or a task. While that waits below the fold, it stays in sight and leads there. */
export function cue(text: string, waiting: boolean) {
  const reveal = ({ target }: { target: Element }) => {
    const asked = target.nextElementSibling as HTMLElement;
    target.parentElement?.scrollTo({ top: asked.offsetTop - target.clientHeight - 8 });
  };
  return html`<h4 class=${waiting ? 'pending' : ''} @click=${reveal}>${text}</h4>`;
}

export function say(page: Page, text: Text, read: (path: string) => Value, inline = false) {
  const { f, lang } = page.words;
  const found = inLanguage(text, lang);
  const other = found.lang !== lang && found.lang;
  const parts = paragraphs(found.text, read, other ? new Format(other) : f).map(sentence);
  if (inline) return html`<span lang=${other || nothing}>${parts}</span>`;
  return parts.map((part) => html`<p lang=${other || nothing}>${part}</p>`);
}

export function prediction(page: Page, run: LessonRun, { question, choices }: Prediction) {
  const t = lessonWords(page.words);
  const chosen = choices[run.answers.get(run.index) ?? -1];
  const judged = choices.some((choice) => choice.right !== undefined);
  const right = holds(chosen?.right, run.read);
  return html`${cue(t.predict, !chosen)}<div class="ask" role="group" aria-label=${t.predict}>
    ${say(page, question, run.shown)}
    ${choices.map(
      (choice, index) =>
        html`<button class="choice ${choice === chosen && judged && !right ? 'wrong' : ''}" aria-pressed=${choice === chosen} @click=${() => run.answer(index)}>${say(page, choice.text, run.shown, true)}</button>`,
    )}
    <div role="status">${
      chosen
        ? html`<div class="verdict ${right || !judged ? 'right' : 'wrong'}">
            ${judged ? html`<b>${right ? t.right : t.wrong}</b>` : nothing}
            ${chosen.feedback ? say(page, chosen.feedback, run.shown) : nothing}
          </div>`
        : nothing
    }</div>
  </div>`;
}

export function task(
  page: Page,
  run: LessonRun,
  { task, until, done }: Task,
  goTo: (control: string) => void,
) {
  const t = lessonWords(page.words);
  const control = 'k' in until ? 'slider' : run.step?.highlight;
  const result = run.results.get(run.index);
  return html`${cue(t.yourTurn, !result)}<div class="ask" role="group" aria-label=${t.yourTurn}>
    ${say(page, task, run.shown)}
    <div class="row">
      ${control ? html`<button class="small" @click=${() => goTo(control)}>${t.goThere}</button>` : nothing}
      ${run.solution ? html`<button class="small" ?disabled=${!run.ready} @click=${() => run.solve()}>${t.showMe}</button>` : nothing}
    </div>
    <div role="status">${
      result
        ? html`<div class="verdict right"><b>${t.done}</b> ${done ? say(page, done, (path) => result.get(path)) : nothing}</div>`
        : nothing
    }</div>
  </div>`;
}
