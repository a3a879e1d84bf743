// All that the first download holds of the lessons.
import { nothing } from 'lit';
import { onDemand } from '../on-demand';
import type { Page } from '../page';
import { menu } from '../widgets';

const lessons = onDemand(() => import('./pane'));

export const lessonMenu = (page: Page) =>
  menu(page, 'lessons', page.words.page.lessons, () => lessons(page)?.lessonList(page), 'right');

export const lessonPane = (page: Page) =>
  page.inLesson ? lessons(page)?.lessonPane(page) : nothing;

/** It takes the place of the mode's toolbar and panels, while a lesson shows it. */
export const byHandView = (page: Page) =>
  page.toggles.has('by-hand') ? lessons(page)?.byHandView(page) : undefined;
