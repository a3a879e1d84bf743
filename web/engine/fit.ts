// The caller's side of fitting: defaults, checks, drafts and cancelling.
import { proxy, type Remote } from 'comlink';
import { checkChoice, checkInteger, checkNumber, checkOptions } from './checks';
import type { Connection, LongCall } from './connection';
import { strataError } from './errors';
import { type Model, openModel } from './model';
import {
  CENTRES,
  type CompareOptions,
  type Comparison,
  type FitSettings,
  type Loose,
  METHODS,
  SPLITS,
  type SplitSettings,
} from './model-types';
import type { ModelSession } from './session/model-session';
import type { RatingsSession } from './session/ratings';

export interface FitOptions extends Loose<FitSettings>, LongCall {
  /** Gets usable models of early rounds while a long fit goes on, which waits for it. Close each. */
  onDraft?: ((draft: Model) => void | Promise<void>) | undefined;
  /** Offers every draft that the method makes, however soon the fit would end. */
  everyDraft?: boolean | undefined;
}

interface Values {
  purchases: boolean;
  min: number;
  max: number;
}

const hasRatings = ({ purchases, min, max }: Values) => !purchases && min < max;

function splitSettings({
  holdout = 0.1,
  seed = 42,
  split = 'python',
}: Loose<SplitSettings>): SplitSettings {
  return {
    holdout: checkNumber('holdout', holdout, 0, 0.9),
    seed: checkInteger('seed', seed, 0, 2 ** 32 - 1),
    split: checkChoice('split', split, SPLITS),
  };
}

/** Every setting of a fit, with the defaults that suit the file's values. */
export function fitSettings(values: Values, options: Loose<FitSettings>): FitSettings {
  // Only `svd` has a choice of centring, so making that choice asks for it.
  const method = options.method ?? (hasRatings(values) || options.centre ? 'svd' : 'implicit');
  const { centre = values.purchases ? 'none' : 'customer', maxK, penalty } = options;
  return {
    ...splitSettings(options),
    method: checkChoice('method', method, METHODS),
    centre: checkChoice('centre', centre, CENTRES),
    maxK: maxK === undefined ? maxK : checkInteger('maxK', maxK, 1, 200),
    penalty: penalty === undefined ? penalty : checkNumber('penalty', penalty, 1e-12, 1e15),
  };
}

export async function fit(
  connection: Connection,
  remote: Remote<RatingsSession>,
  values: Values,
  options: FitOptions,
): Promise<Model> {
  const settings = fitSettings(values, checkOptions(options));
  if ('k' in options) throw strataError('misspelt-option', 'k', 'maxK');
  const { onDraft, everyDraft = false } = options;
  const offer = async (draft: unknown) =>
    onDraft?.(await openModel(connection, draft as Remote<ModelSession>));
  return connection.make(options, async (report) =>
    openModel(connection, await remote.fit(settings, report, onDraft && proxy(offer), everyDraft)),
  );
}

export async function compare(
  connection: Connection,
  remote: Remote<RatingsSession>,
  values: Values,
  options: CompareOptions,
): Promise<Comparison> {
  const { liked, onResult, signal } = checkOptions(options);
  const settings = {
    ...splitSettings(options),
    liked: liked === undefined ? liked : checkNumber('liked', liked, -1e15, 1e15),
    hasRatings: hasRatings(values),
  };
  const tell = (comparison: Comparison) => void (signal?.aborted || onResult?.(comparison));
  return connection.longCall(options, (report) => remote.compare(settings, report, proxy(tell)));
}
