// The wording of "Share or export", which loads with its dialog.
import { share as en } from './en/share';
import { share as fr } from './fr/share';
import { modeWords } from './mode-words';
import { share as zh } from './zh/share';

export type ShareWords = ReturnType<typeof en>;
export type CodeComments = ShareWords['comments'];

export const shareWords = modeWords({ en, fr, zh });
