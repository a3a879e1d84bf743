// A lesson's texts: their language, their placeholders and their bold parts.
import type { Language } from '../messages';
import { type Format, spaced } from '../messages/format';
import type { Rich } from '../messages/rich';
import type { Text } from './format';
import type { Value } from './live';

/** `{name}`, `{name.part}` or `{name:style}`. Doubled braces stand for themselves. */
const PLACEHOLDER = /\{\{|\}\}|\{([^{}:]*)(?::([^{}]*))?\}/g;
export const STYLE = /^%?\d?$/;

export function placeholdersOf(text: string): { path: string; style: string }[] {
  return [...text.matchAll(PLACEHOLDER)].flatMap(([, path, style = '']) =>
    path === undefined ? [] : [{ path, style }],
  );
}

/** The live values in every text of a step, or of a part of one. */
export function pathsIn(json: unknown): string[] {
  if (typeof json === 'string') return placeholdersOf(json).map(({ path }) => path);
  return typeof json === 'object' && json ? Object.values(json).flatMap(pathsIn) : [];
}

/** The live value that `given` stands for, if it is one placeholder and nothing else. */
export function referenceIn(given: unknown): string | undefined {
  return typeof given === 'string' ? /^\{([^{}:]+)\}$/.exec(given)?.[1] : undefined;
}

/** The wanted language if the text has it, or else English, or else its first. */
export function inLanguage(text: Text, wanted: Language): { text: string; lang?: Language } {
  if (typeof text === 'string') return { text };
  const lang = [wanted, 'en', ...Object.keys(text)].find((key) => key in text) as Language;
  return { text: spaced(text[lang] ?? '', lang), lang };
}

function written(value: Value, style: string, f: Format): string {
  if (value === null || value === undefined || Number.isNaN(value)) return '…';
  if (typeof value !== 'number') return String(value);
  if (style.startsWith('%')) return f.percent(value, Number(style.slice(1)));
  return style ? f.fixed(value, Number(style)) : f.number(value);
}

/** One `Rich` a paragraph. Values go in last, so that users' labels are never read as marks. */
export function paragraphs(text: string, read: (path: string) => Value, f: Format): Rich[] {
  const fill = (part: string) =>
    part.replace(PLACEHOLDER, (whole, path?: string, style = '') =>
      path === undefined ? whole.slice(1) : written(read(path), style, f),
    );
  return text
    .replace(/\bk = /g, 'k\u00a0=\u00a0')
    .split(/\n+/)
    .map((line) =>
      line
        .split(/\*\*(.+?)\*\*/)
        .map((part, index) => (index % 2 ? { strong: fill(part) } : fill(part))),
    );
}
