import type { Job } from '#core';
import { pause } from '../pause';
import { refusal } from './core';

/** Tells the caller how much is done, from 0 to 1. The answer says whether to go on. */
export type Report = (fraction: number) => Promise<boolean>;

// Well under a frame, so that the slider stays live beside long work.
const SLICE_MS = 4;

/**
 * Returns a function to await between steps. Now and then it reports, and lets other calls in. It
 * does not wait for the answer, since the page may be busy drawing: a cancel ends a later step.
 */
export function pacer(report: Report): (fraction: number) => Promise<void> {
  let due = performance.now() + SLICE_MS;
  let failure: unknown;
  const tell = async (fraction: number) => {
    if (!(await report(fraction))) throw refusal('cancelled');
  };
  return async (fraction) => {
    if (performance.now() < due) return;
    tell(fraction).catch((thrown) => {
      failure ??= thrown;
    });
    await pause();
    if (failure) throw failure;
    due = performance.now() + SLICE_MS;
  };
}

/** Runs a job to its end, and frees it however it ends. */
export async function finish(job: Job | null, report: Report, afterStep?: () => unknown) {
  const pace = pacer(report);
  try {
    while (job?.step()) {
      await afterStep?.();
      await pace(job.progress());
    }
  } finally {
    job?.delete();
  }
}

/** Reports a part that takes the whole from `from` to `to`. */
export function part(report: Report, from: number, to: number): Report {
  return (fraction) => report(from + (to - from) * fraction);
}
