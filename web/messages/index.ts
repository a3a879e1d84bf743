import { messages as english } from './en';
import { Format, typeset } from './format';

/** Each language by its own name. */
export const LANGUAGES = { en: 'English', fr: 'Français', zh: '中文' };
export type Language = keyof typeof LANGUAGES;

/** Every message in one language, with that language's number formats as `f`. */
export type Words = ReturnType<typeof english> & { f: Format; lang: Language };

const loaders: Record<Language, () => Promise<{ messages: typeof english }>> = {
  en: async () => ({ messages: english }),
  fr: () => import('./fr'),
  zh: () => import('./zh'),
};

function wordsOf(lang: Language, messages: typeof english): Words {
  const f = new Format(lang);
  return { ...typeset(messages(f), lang), f, lang };
}

export const englishWords = wordsOf('en', english);

export async function loadWords(lang: Language): Promise<Words> {
  return wordsOf(lang, (await loaders[lang]()).messages);
}

/** The first of the browser's languages that Strata speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const bases = tags.map((tag) => tag.toLowerCase().split('-')[0] ?? '');
  return bases.find((base): base is Language => Object.hasOwn(LANGUAGES, base)) ?? 'en';
}
