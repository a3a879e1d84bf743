// Sets everything up, builds, and serves the page.
import { join } from 'node:path';
import { announce, root, run } from './run.mjs';

run(process.execPath, ['scripts/build.mjs']);
const { serve } = await import('./serve.mjs');
const { address } = await serve(join(root, 'dist'), Number(process.env.PORT ?? 5173));
announce(`Strata is running at ${address} (Ctrl+C stops it)`);
