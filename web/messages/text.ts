import { text as en } from './en/text';
import { text as fr } from './fr/text';
import { modeWords } from './mode-words';
import { text as zh } from './zh/text';

export const textWords = modeWords({ en, fr, zh });
