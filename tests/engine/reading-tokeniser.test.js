// The tokeniser against Papa Parse. It drives the module itself, to cut the chunks anywhere.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';

const compiled = new WebAssembly.Module(
  readFileSync(new URL('../../build/wasm/core.wasm', import.meta.url)),
);
const core = await createRequire(import.meta.url)('../../build/wasm/core.cjs')({
  instantiateWasm: (imports, receive) => WebAssembly.instantiate(compiled, imports).then(receive),
});

/** The cells of one column that are not empty, each with the first cell of its row. */
function readColumn(bytes, cuts, separator, column) {
  const at = (index) => ({ index, name: '' });
  const cells = core.emptyTextCells();
  const reader = cells.reader(bytes, true, {
    ...{ separator, decimal: '.', header: 'false', layout: '', customersIn: '', skippedLines: 0 },
    ...{ missingGiven: false, missing: [], customer: at(-2), product: at(-2), rating: at(-2) },
    ...{ rowLabels: at(0), values: [at(column)] },
  });
  reader.begin(bytes.length);
  for (const [index, cut] of cuts.entries()) reader.feed(bytes.subarray(cut, cuts[index + 1]));
  reader.end();
  const labels = cells.takeLabels();
  const found = cells.takeTexts().map((text, row) => [labels[row], text]);
  reader.delete();
  cells.delete();
  return found;
}

const pieces = [...'ab1 ,;|:"\t\n\ré茶', '\r\n', '""', 'sixteen bytes ok'];
const cell = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join(''));

test('the tokeniser agrees with Papa Parse, wherever the chunks end', () => {
  const file = fc.record({
    rows: fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 8 }),
    delimiter: fc.constantFrom(',', ';', '\t', '|', '::'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quoteAll: fc.boolean(),
    lastLineEnd: fc.boolean(),
    cuts: fc.array(fc.nat(400), { maxLength: 60 }),
  });
  fc.assert(
    fc.property(file, ({ rows, delimiter, newline, quoteAll, lastLineEnd, cuts }) => {
      // Outside quotes, Strata drops the spaces around a cell and Papa Parse keeps them.
      const quotes = (text) => quoteAll || /^[\t:]|[\t:]$/.test(text);
      const numbered = rows.map((row, index) => [`r${index}`, ...row]);
      const text =
        Papa.unparse(numbered, { delimiter, newline, quotes }) + (lastLineEnd ? newline : '');
      const { data } = Papa.parse(text, { delimiter, newline });
      const bytes = Buffer.from(text);
      const sorted = [0, ...cuts.map((cut) => cut % bytes.length)].sort((a, b) => a - b);
      for (const column of [1, 2, 3]) {
        const expected = data.filter((row) => row[column]).map((row) => [row[0], row[column]]);
        expect(readColumn(bytes, sorted, delimiter, column)).toEqual(expected);
      }
      expect(core.hasFailure()).toBe(false);
    }),
    { seed: 1, numRuns: 500 },
  );
});
