// The main job, as a user of the library would write it.
import { openAsBlob } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { stopwatch } from './turns.mjs';

/** `inspect(model)` may add to the answer, off the clock. */
export async function mainJob(strata, path, layers, inspect) {
  const elapsed = stopwatch();
  const ratings = await strata.openRatings(await openAsBlob(path));
  const reading = elapsed();
  const model = await ratings.fit({ method: 'svd', maxK: layers });
  const { rmse } = await model.evaluate(layers);
  const seconds = elapsed();
  const more = await inspect?.(model);
  await model.close();
  await ratings.close();
  return { seconds, afterReading: seconds - reading, rmse, ...more };
}

// `node bench/job.mjs PATH LAYERS` does it once, with nothing yet compiled or allocated.
if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const answer = await mainJob(
    await import('strata-svd'),
    process.argv[2],
    Number(process.argv[3]),
  );
  console.log(JSON.stringify({ ...answer, peakBytes: process.resourceUsage().maxRSS * 1024 }));
}
