// Installs the npm packages and the pinned conda environments, once each.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { announce, fail, findProgram, root, run, withPath } from './run.mjs';

const cache =
  process.env.STRATA_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'strata-svd');

/** Names a file by its pins, so that editing a comment installs nothing. */
function fingerprint(file) {
  const pins = readFileSync(join(root, file), 'utf8').replace(/^#.*\n/gm, '');
  return createHash('sha256').update(pins).digest('hex').slice(0, 12);
}

export function installPackages() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(
      `Building Strata needs Node 20.19 or later, not ${process.versions.node}. Install it with:\n  nvm install --lts`,
    );
  }
  const stamp = join(root, 'node_modules', `.installed-${fingerprint('package-lock.json')}`);
  if (existsSync(stamp)) return;
  announce('Installing the npm packages');
  run('npm', ['ci', '--include=dev', '--ignore-scripts']);
  writeFileSync(stamp, '');
}

/** The folder of the conda environment that `file` describes. Every clone shares it. */
export function environment(file) {
  const prefix = join(cache, `${basename(file, '.yml')}-${fingerprint(file)}`);
  const stamp = join(prefix, '.installed');
  if (existsSync(stamp)) return prefix;

  const client =
    findProgram('micromamba', 'mamba', 'conda') ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!client) {
    fail(
      'Strata needs a conda client (micromamba, mamba or conda) to install its compiler. Install one with:\n' +
        '  bash <(curl -L micro.mamba.pm/install.sh)',
    );
  }
  announce(`Installing ${file} into ${prefix} (once)`);
  rmSync(prefix, { recursive: true, force: true });
  run(client, ['env', 'create', '--yes', '--prefix', prefix, '--file', file]);
  writeFileSync(stamp, '');
  return prefix;
}

/** The compiler's environment brings a newer `node`, so only the compiler gets it on its path. */
export function compilerEnvironment() {
  const prefix = environment('environment.yml');
  const EM_BINARYEN_ROOT = environment('toolchain/binaryen.yml');
  return { prefix, env: { ...withPath(join(prefix, 'bin')), EM_BINARYEN_ROOT } };
}

export function emscriptenFolder() {
  const libraries = join(environment('environment.yml'), 'lib');
  return join(
    libraries,
    readdirSync(libraries).find((name) => name.startsWith('emscripten-')),
  );
}

export function checksProgram(name) {
  return join(environment('toolchain/checks.yml'), 'bin', name);
}
