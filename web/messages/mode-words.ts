import type { Language, Words } from '.';
import type { Format } from './format';

/** A mode's own messages. They load with the mode, so a first visit does not pay for them. */
export function modeWords<Table>(tables: Record<Language, (f: Format) => Table>) {
  const made: Partial<Record<Language, Table>> = {};
  return ({ lang, f }: Words): Table => {
    made[lang] ??= tables[lang](f);
    return made[lang];
  };
}
