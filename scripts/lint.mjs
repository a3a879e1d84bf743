// The linters and the type checker. With --fix, only formats.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { configure } from './cmake.mjs';
import { announce, fail, root, run } from './run.mjs';
import { checksProgram, compilerEnvironment, installPackages } from './toolchain.mjs';

const cppFiles = ['cpp', 'tests'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => /\.[ch]pp$/.test(name))
    .map((name) => join(folder, name)),
);

async function tidy() {
  const folder = configure('native');
  run('cmake', [folder, '--log-level=WARNING'], compilerEnvironment().env);
  const commands = JSON.parse(readFileSync(join(root, folder, 'compile_commands.json'), 'utf8'));
  const left = commands.map(({ file }) => file);
  const tidyNext = async () => {
    for (let file = left.pop(); file; file = left.pop()) {
      await promisify(execFile)(checksProgram('clang-tidy'), ['-p', folder, '--quiet', file], {
        cwd: root,
      }).catch((error) => fail(error.stdout || error.message));
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, tidyNext));
}

installPackages();
if (process.argv.includes('--fix')) {
  run(checksProgram('clang-format'), ['-i', ...cppFiles]);
  run('biome', ['check', '--write']);
} else {
  // The build checks the types, which come from the compiled module.
  run(process.execPath, ['scripts/build.mjs']);
  announce('Biome');
  run('biome', ['check', '--error-on-warnings']);
  announce('clang-format');
  run(checksProgram('clang-format'), ['--dry-run', '--Werror', ...cppFiles]);
  announce('clang-tidy');
  await tidy();
}
