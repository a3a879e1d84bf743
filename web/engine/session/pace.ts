import type { Job } from '#core';
import { refusal } from './core';

/** Tells the caller how much is done, from 0 to 1. The answer says whether to go on. */
export type Report = (fraction: number) => Promise<boolean>;

// Under a frame, so that the slider stays live beside long work.
const SLICE_MS = 8;

/** Returns a function to await between steps. Now and then it reports, which lets a cancel in. */
export function pacer(report: Report): (fraction: number) => Promise<void> {
  let due = performance.now() + SLICE_MS;
  return async (fraction) => {
    if (performance.now() < due) return;
    if (!(await report(fraction))) throw refusal('cancelled');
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
