// What a SCORM package tells the course platform.
import type { App } from '../state/app';

/** The calls of SCORM 1.2 that are used here. */
interface Platform {
  LMSInitialize(nothing: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ''): string;
  LMSFinish(nothing: ''): string;
}

const STATUS = 'cmi.core.lesson_status';

/** The standard puts it in a window above this one, or above the one that opened it. */
function findPlatform(from: Window | null): Platform | undefined {
  for (let at = from; at; at = at.parent === at ? null : at.parent) {
    try {
      const { API } = at as { API?: Platform };
      if (API) return API;
    } catch {
      // That window is of another origin.
    }
  }
  return undefined;
}

/** As HH:MM:SS. */
function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

/** Reports completion at the end of a lesson or, in a package with none, once the slider has moved. */
export function reportToPlatform(app: App): void {
  const platform = findPlatform(window) ?? findPlatform(window.top?.opener);
  if (String(platform?.LMSInitialize('')) !== 'true' || !platform) return;
  let complete = ['completed', 'passed'].includes(platform.LMSGetValue(STATUS));
  const report = (status: string) => {
    if (complete) return;
    complete = status === 'completed';
    platform.LMSSetValue(STATUS, status);
    platform.LMSCommit('');
  };
  report('incomplete');

  app.addEventListener('lesson-complete', () => report('completed'));
  const { k: firstK, lesson } = app.settings;
  if (!lesson && !app.customLesson) {
    app.addEventListener('change', () => {
      const { k = firstK } = app.settings;
      if (app.opened && (k !== firstK || !app.shows('slider'))) report('completed');
    });
  }
  const finish = () => {
    platform.LMSSetValue('cmi.core.session_time', duration(performance.now()));
    platform.LMSFinish('');
  };
  addEventListener('pagehide', finish, { once: true });
}
