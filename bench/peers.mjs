// Peers run in processes of their own that stay up, so that no start-up or import is timed.
// Each takes a line of JSON, `{ job, ...arguments }`, and answers with one.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root, run } from '../scripts/run.mjs';
import { environment } from '../scripts/toolchain.mjs';

const folder = join(root, 'bench/peers');

/** One thread, and whichever kernels OpenBLAS finds fastest on this processor. */
function peerEnvironment() {
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...rest } = process.env;
  return { ...rest, OPENBLAS_NUM_THREADS: '1', OMP_NUM_THREADS: '1', MKL_NUM_THREADS: '1' };
}

function peerProgram(name) {
  return join(environment('bench/peers.yml'), 'bin', name);
}

const COMMANDS = {
  python: () => [peerProgram('python'), 'jobs.py'],
  r: () => [peerProgram('Rscript'), 'jobs.R'],
  node() {
    run('npm', ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--silent']);
    return [process.execPath, 'jobs.mjs'];
  },
};

export class Peers {
  #running = new Map();

  /** The answer of 'python', 'r' or 'node' to a job, or null if it takes over `limit` seconds. */
  async ask(language, job, args, limit = 600) {
    const { child, lines } = this.#running.get(language) ?? this.#start(language);
    child.stdin.write(`${JSON.stringify({ job, ...args })}\n`);
    const timer = setTimeout(() => child.kill('SIGKILL'), limit * 1000);
    const { value, done } = await lines.next();
    clearTimeout(timer);
    if (!done) return JSON.parse(value);
    this.#running.delete(language);
    if (child.killed) return null;
    throw new Error(`The ${language} peer failed at ${job}`);
  }

  stop() {
    for (const { child } of this.#running.values()) child.kill();
    this.#running.clear();
  }

  #start(language) {
    const [program, script] = COMMANDS[language]();
    const child = spawn(program, [script], {
      cwd: folder,
      env: peerEnvironment(),
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    const peer = { child, lines: createInterface(child.stdout)[Symbol.asyncIterator]() };
    this.#running.set(language, peer);
    return peer;
  }
}
