// The wording around lessons. It loads with them, and not with the first screen.
import type { Words } from '.';
import { lessons as en } from './en/lessons';
import { lessons as fr } from './fr/lessons';
import { lessons as zh } from './zh/lessons';

export type LessonWords = ReturnType<typeof en>;

export const lessonWords = ({ lang, f }: Words): LessonWords => ({ en, fr, zh })[lang](f);
