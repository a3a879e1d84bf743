import type { Language, Words } from '.';
import { type Format, typeset } from './format';

/** Messages that load with their mode or dialog, so that a first visit does not pay for them. */
export function modeWords<Table>(tables: Record<Language, (f: Format) => Table>) {
  const made: Partial<Record<Language, Table>> = {};
  return ({ lang, f }: Words): Table => {
    made[lang] ??= typeset(tables[lang](f), lang);
    return made[lang];
  };
}
