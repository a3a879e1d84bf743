import { image as en } from './en/image';
import { image as fr } from './fr/image';
import { modeWords } from './mode-words';
import { image as zh } from './zh/image';

export const imageWords = modeWords({ en, fr, zh });
