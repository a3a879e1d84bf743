import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './files.mjs';
import { mainJob } from './job.mjs';
import { duration, speedUp } from './report.mjs';
import { byTurns } from './turns.mjs';

const TARGETS = { 0.1: { whole: 1.5 }, 1: { whole: 2, rest: 2 }, 10: { whole: 3, rest: 2 } };

// Each solver runs at the first of its tolerances that is accurate enough. The R solvers are
// handed the centred table, so only their solving is timed.
const SOLVERS = {
  'SciPy ARPACK, float32': ['python', 'arpack', [0.3, 0.1, 0.03, 0.01, 0.003, 0]],
  'SciPy PROPACK, float32': ['python', 'propack32', [0.03, 0.015, 0.01, 0.005, 0]],
  'SciPy PROPACK, float64': ['python', 'propack64', [0.03, 0.015, 0.01, 0.005, 0]],
  'scikit-learn randomised': ['python', 'randomised', [0]],
  irlba: ['r', 'irlba', [1e-3, 1e-4, 1e-5]],
  RSpectra: ['r', 'rspectra', [3e-3, 1e-3, 1e-4, 1e-6]],
};

/** The errors of an answer `{ values, residual }`, as shares of what docs/solver.md allows. */
function errorsOf({ values, residual }, exact) {
  const allowed = (value) => Math.max(1e-5 * value, 1e-6 * exact[0]);
  const value = Math.max(...exact.map((one, at) => Math.abs(values[at] - one) / allowed(one)));
  const errors = { value, residual: residual / (1e-4 * exact[0]) };
  return { ...errors, accurate: errors.value <= 1 && errors.residual <= 1 };
}

async function checkedLayers(model, layers, peers) {
  const profiles = join(scratch, 'profiles.bin');
  const sides = [];
  for (const side of ['customers', 'products']) {
    const { values } = await model.coordinates(side, layers);
    for (const row of values) sides.push(Buffer.from(Float64Array.from(row).buffer));
  }
  writeFileSync(profiles, Buffer.concat(sides));
  const values = Array.from(model.singularValues).slice(0, layers);
  return { values, ...(await peers.ask('python', 'check_coordinates', { profiles, values })) };
}

/** Times the job on one file, and gives Strata's row against the fastest accurate of `solvers`. */
export async function compare(context, file, layers, solvers = Object.keys(SOLVERS)) {
  const { strata, peers, report, options } = context;
  const exact = await peers.ask('python', 'reference', { file, layers, folder: scratch });
  const own = await mainJob(strata, file.path, layers, (model) =>
    checkedLayers(model, layers, peers),
  );
  const errors = { Strata: errorsOf(own, exact.values) };
  report.check(errors.Strata.accurate, `Strata's layers of ${file.name} are not accurate`);
  report.check(
    Math.abs(own.rmse - exact.rmse) <= 1e-4 * exact.rmse,
    `Strata's RMSE on ${file.name} is ${own.rmse}, not ${exact.rmse}`,
  );

  const contestants = { Strata: () => mainJob(strata, file.path, layers) };
  const settings = {};
  for (const name of solvers) {
    const [language, solver, tolerances] = SOLVERS[name];
    for (const tolerance of tolerances) {
      const args = { file, folder: scratch, solver, tolerance, layers };
      const trial = await peers.ask(language, 'try_solver', args);
      if (trial.failure) {
        settings[name] = trial.failure;
        continue;
      }
      settings[name] = tolerance || 'default';
      errors[name] = errorsOf(trial, exact.values);
      contestants[name] = () => peers.ask(language, language === 'r' ? 'try_solver' : 'main', args);
      if (errors[name].accurate) break;
    }
  }

  const results = await byTurns(contestants, options.rounds);
  const rows = ['Strata', ...solvers].map((name) => {
    const { seconds, afterReading, solving } = results[name] ?? {};
    return {
      Solver: name,
      Tolerance: settings[name],
      'Whole job': afterReading && duration(seconds),
      'Without reading': afterReading && duration(afterReading),
      'Solving alone': solving && duration(solving),
      'Error / allowed: σ': errors[name]?.value.toFixed(2),
      residual: errors[name]?.residual.toFixed(2),
      Accurate: errors[name]?.accurate ? 'yes' : 'no',
    };
  });
  report.table(`${layers} layers of ${file.name} (${exact.shape.join(' × ')})`, rows);

  const [name, best] = Object.entries(results)
    .filter(
      ([name, { afterReading }]) => name !== 'Strata' && afterReading && errors[name].accurate,
    )
    .reduce((one, other) => (one[1].seconds <= other[1].seconds ? one : other));
  const targets = (layers === 50 && TARGETS[file.millions]) || {};
  return {
    Ratings: file.name,
    Strata: duration(results.Strata.seconds),
    'pandas with': name,
    'Whole job': speedUp(best.seconds, results.Strata.seconds, targets.whole),
    'Without reading': speedUp(best.afterReading, results.Strata.afterReading, targets.rest),
  };
}

export default async function svd(context) {
  const rows = [];
  for (const file of context.files([0.1, 1, 10])) {
    rows.push(await compare(context, file, context.options.layers));
  }
  context.report.table('Strata against the fastest accurate solver', rows);
}
