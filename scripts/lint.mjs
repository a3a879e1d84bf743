// The linters and the type checker. With --fix, only formats.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { configure } from './cmake.mjs';
import { announce, fail, root, run } from './run.mjs';
import {
  checksProgram,
  compilerEnvironment,
  emscriptenFolder,
  installPackages,
} from './toolchain.mjs';

const cppFiles = ['cpp', 'tests'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => /\.[ch]pp$/.test(name))
    .map((name) => join(folder, name)),
);

/** clang-tidy's arguments for each file that a platform's build compiles. */
function unitsOf(platform, isWanted, ...extra) {
  const folder = configure(platform);
  run('cmake', [folder, '--log-level=WARNING'], compilerEnvironment().env);
  const commands = JSON.parse(readFileSync(join(root, folder, 'compile_commands.json'), 'utf8'));
  const options = ['-p', folder, '--quiet', ...extra.map((flag) => `--extra-arg=${flag}`)];
  return commands.filter(({ file }) => isWanted(file)).map(({ file }) => [...options, file]);
}

async function tidy() {
  // Only Emscripten compiles the bindings, so they are read with its headers.
  const sysroot = join(emscriptenFolder(), 'cache/sysroot');
  const asEmscripten = [
    '--no-default-config',
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    `-isystem${sysroot}/include/compat`,
    '-D__SSE__',
    '-D__SSE2__',
    '-Wno-unused-command-line-argument',
  ];
  const left = [
    ...unitsOf('native', () => true),
    [
      '--quiet',
      'tests/fuzz/reader.cpp',
      '--',
      '-std=c++20',
      '-Icpp',
      '-isystem',
      'build/native/libraries',
    ],
    ...unitsOf('wasm', (file) => file.includes('/core.dir/'), ...asEmscripten),
  ];
  const tidyNext = async () => {
    for (let unit = left.pop(); unit; unit = left.pop()) {
      await promisify(execFile)(checksProgram('clang-tidy'), unit, { cwd: root }).catch((error) =>
        fail(error.stdout || error.message),
      );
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
