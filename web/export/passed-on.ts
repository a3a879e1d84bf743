import type { App } from '../state/app';
import type { Settings } from '../state/settings';

/** The settings for a link or an exported page. A lesson starts again there, so none of its tasks may be done. */
export function settingsToPassOn({ settings, opened, beforeLesson }: App): Settings {
  if (!beforeLesson) return settings;
  const { src, example, mode, lesson, lang, theme } = settings;
  const { views, hide } = beforeLesson.settings;
  const before = beforeLesson.source === opened?.source ? beforeLesson.settings : { views, hide };
  return { ...before, src, example, mode, lesson, lang, theme };
}
