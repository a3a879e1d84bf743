// The wording around lessons. It loads with them, and not with the first screen.

import { lessons as en } from './en/lessons';
import { lessons as fr } from './fr/lessons';
import { modeWords } from './mode-words';
import { lessons as zh } from './zh/lessons';

export type LessonWords = ReturnType<typeof en>;

export const lessonWords = modeWords({ en, fr, zh });
