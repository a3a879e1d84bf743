import type { Format } from '../format';
import type { RemarkTable } from '../remark';

export const engineRemarks = (f: Format) =>
  ({
    memory: () => 'There is not enough memory for this. Try a smaller file, or fewer layers.',
    crashed: ({ values }) => `The calculation stopped unexpectedly (${values[0]}).`,
    closed: () => 'This data or model has been closed.',
    'bad-choice': ({ values: [name, value, ...choices] }) =>
      `${name} must be ${f.list(choices, 'disjunction')}, not “${value}”.`,
    'bad-integer': ({ values: [name, value, least, most] }) =>
      `${name} must be a whole number from ${least} to ${most}, not “${value}”.`,
    'bad-number': ({ values: [name, value, least, most] }) =>
      `${name} must be a number from ${least} to ${most}, not “${value}”.`,
    'misspelt-option': ({ values: [wrong, ...right] }) =>
      `There is no option “${wrong}”. Use ${f.list(right, 'disjunction')}.`,
    'stray-ratings': ({ values: [max, top] }) =>
      `A rating of ${f.number(Number(max))} lies far above the others, which end at ${f.number(Number(top))}. It is kept: mend the file if it is a slip.`,
    'long-tail': ({ values }) =>
      `These values thin out up to ${f.number(Number(values[0]))}, as counts do. Implicit ALS suits counts better than the methods for ratings.`,
    'unknown-customer': ({ values }) => `No customer “${values[0]}” has a rating in this file.`,
    'unknown-product': ({ values }) => `No product “${values[0]}” has a rating in this file.`,
    'fetch-failed': ({ values: [address, reason] }) =>
      `Could not load ${address} (${reason}). A file on another site must allow cross-origin requests.`,
  }) satisfies RemarkTable;
