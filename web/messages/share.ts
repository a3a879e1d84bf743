// The wording of "Share or export", which loads with its dialog.
import { share as en } from './en/share';
import { share as fr } from './fr/share';
import type { Words } from './index';
import { share as zh } from './zh/share';

export type ShareWords = ReturnType<typeof en>;
export type CodeComments = ShareWords['comments'];

export const shareWords = ({ lang, f }: Words): ShareWords => ({ en, fr, zh })[lang](f);
