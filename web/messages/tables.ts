// The words of the modes over plain tables, which load with them.
import { tables as en } from './en/tables';
import { tables as fr } from './fr/tables';
import type { Words } from './index';
import { tables as zh } from './zh/tables';

export const tableWords = ({ lang, f }: Words) => ({ en, fr, zh })[lang](f);
export type TableWords = ReturnType<typeof tableWords>;
