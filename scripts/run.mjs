// Running other programs from the project's scripts. Only Node's own modules: it runs before `npm ci`.
import { spawnSync } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export function announce(step) {
  console.log(`\n▸ ${step}`);
}

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** The first of `names` that is a program on the path. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The environment with `folders`, then the project's npm programs, ahead on the path. */
export function withPath(...folders) {
  const PATH = [...folders, join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  return { ...process.env, PATH };
}

export function succeeds(program, args, env = withPath()) {
  return spawnSync(program, args, { cwd: root, env, stdio: 'inherit' }).status === 0;
}

export function run(program, args, env) {
  if (!succeeds(program, args, env)) fail(`Failed: ${[program, ...args].join(' ')}`);
}
