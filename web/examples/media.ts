// The examples of the text and image modes. scripts/examples/photos.py makes the photos.
import type { Language } from '../messages';
import type { Example } from '.';

type Load = () => Promise<{ default: string }>;

const headlines = (lang: Language, query: string, load: Load): Example => ({
  mode: 'text',
  lang,
  defaults: { k: 4, query },
  reading: { encoding: 'utf-8' },
  files: async () => [
    new File([(await load()).default], `headlines-${lang}.txt`, { type: 'text/plain' }),
  ],
});

/** It loads as a data URL, which a strict content security policy would not let us fetch. */
const photo = (name: string, load: Load): Example => ({
  mode: 'image',
  async files() {
    const text = atob((await load()).default.split(',')[1] ?? '');
    const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    return [new File([bytes], name, { type: 'image/webp' })];
  },
});

export const mediaExamples = {
  headlines: headlines('en', 'car', () => import('./headlines-en.txt?raw')),
  'headlines-fr': headlines('fr', 'voiture', () => import('./headlines-fr.txt?raw')),
  'headlines-zh': headlines('zh', '汽车', () => import('./headlines-zh.txt?raw')),
  cat: photo('cat.webp', () => import('./cat.webp?inline')),
  coffee: photo('coffee.webp', () => import('./coffee.webp?inline')),
};
