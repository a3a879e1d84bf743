// Fuzzes the reader under ASan and UBSan, outside CI: `node tests/fuzz/run.mjs [seconds]`.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { configure } from '../../scripts/cmake.mjs';
import { announce, root, run } from '../../scripts/run.mjs';
import { checksProgram } from '../../scripts/toolchain.mjs';

const folder = join(root, 'build/fuzz');
const corpus = join(folder, 'corpus');
mkdirSync(corpus, { recursive: true });

const inFolder = (path, ending) =>
  readdirSync(join(root, path))
    .filter((name) => name.endsWith(ending))
    .map((name) => join(root, path, name));

const seeds = [
  ...inFolder('tests/fixtures', '.csv').map((path) => readFileSync(path, 'utf8').slice(0, 200)),
  'sep=;\r\nTitle\r\n;user;item;note;date\r\n0;"a ""b""";x;1 234,5 €;2024-01-02\r\nTotal;;;;',
  'order::customer::sku::title::qty::status\n1::a::x::Tea::-1::paid\n2::::y::Jam::２::refunded',
  'user,item,rating\nA b,x,1\nA\u00A0b,y,2\nA b Total,2,3\nc,x,1.5-\nc,All,4\nd,Subtotal,1',
  'Plot,a,b,c\n1,yes,no,no\n2,no,,yes\n3,no,no,no\nx Total,1,0,1',
  'a  b  c\nr1 99 -1 (4)\nr2 NA 1,234 5%\n',
];
// The first two bytes choose the reader and its options.
for (const [index, text] of seeds.entries()) {
  for (const kind of ['\0', '\x02']) {
    writeFileSync(join(corpus, `seed-${index}-${kind.charCodeAt(0)}`), `${kind}\0${text}`);
  }
}

const libraries = join(root, configure('native'), 'libraries');
const sources = [
  ...inFolder('cpp/reading', '.cpp'),
  ...['cpp/data/labels.cpp', 'cpp/linalg/sparse_rows.cpp', 'tests/fuzz/reader.cpp'].map((path) =>
    join(root, path),
  ),
];
writeFileSync(join(folder, 'all.cpp'), sources.map((path) => `#include "${path}"\n`).join(''));

announce('Compiling the fuzzer');
run(checksProgram('clang++'), [
  ...['-std=c++20', '-O1', '-gline-tables-only', '-Icpp', '-isystem', libraries],
  ...['-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all', '-D_GLIBCXX_ASSERTIONS'],
  ...[join(folder, 'all.cpp'), '-o', join(folder, 'reader')],
]);
run(join(folder, 'reader'), [
  corpus,
  `-max_total_time=${process.argv[2] ?? 600}`,
  '-max_len=512',
  '-timeout=10',
  `-artifact_prefix=${folder}/`,
]);
