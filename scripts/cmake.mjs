// Configures and builds the C++: `node scripts/cmake.mjs wasm|native [target…]`.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { announce, root, run } from './run.mjs';
import { checksProgram, compilerEnvironment, installPackages } from './toolchain.mjs';

export function configure(platform) {
  const { prefix, env } = compilerEnvironment();
  const folder = `build/${platform}`;
  const stamp = join(root, folder, 'build.ninja');
  if (existsSync(stamp)) return folder;
  announce(`Configuring ${folder}`);
  const options = ['-S', '.', '-B', folder, '-G', 'Ninja', `-DSTRATA_LIBRARIES=${prefix}/include`];
  if (platform === 'wasm') run('emcmake', ['cmake', ...options], env);
  else run('cmake', [...options, `-DCMAKE_CXX_COMPILER=${checksProgram('clang++')}`], env);
  return folder;
}

export function compile(platform, targets) {
  const folder = configure(platform);
  announce(`Compiling ${targets.join(', ')} in ${folder}`);
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  run('cmake', ['--build', folder, '-j', jobs, '--target', ...targets], compilerEnvironment().env);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [platform, ...targets] = process.argv.slice(2);
  installPackages();
  compile(platform, targets);
}
