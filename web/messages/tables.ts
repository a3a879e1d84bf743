// The words of the modes over plain tables, which load with them.
import { tables as en } from './en/tables';
import { tables as fr } from './fr/tables';
import { modeWords } from './mode-words';
import { tables as zh } from './zh/tables';

export const tableWords = modeWords({ en, fr, zh });
export type TableWords = ReturnType<typeof tableWords>;
