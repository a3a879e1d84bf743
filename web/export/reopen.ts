import type { App } from '../state/app';
import { namesOtherData, type Settings } from '../state/settings';
import { reportToPlatform } from './scorm-report';
import { restore } from './stored';

/** Starts an exported page on its stored state, under the settings of its address. */
export async function reopen(app: App, json: string, linked: Settings): Promise<void> {
  const fail = (fault: unknown) => app.fail(fault);
  const snapshot = await restore(json, fail).catch(fail);
  // The usual example in its place could pass for the teacher's data.
  if (!snapshot) return app.set({ lang: linked.lang });
  const { source, settings, lesson, scorm } = snapshot;
  const otherData = namesOtherData(linked, settings);
  app.customLesson = lesson;
  app.set(otherData ? linked : { ...settings, ...linked });
  if (scorm) reportToPlatform(app);
  app.start(otherData ? undefined : source);
}
