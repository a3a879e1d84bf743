// Sets everything up, and runs the C++, library and browser tests.
import { compile } from './cmake.mjs';
import { announce, run } from './run.mjs';

run(process.execPath, ['scripts/build.mjs']);
const { installChromium } = await import('./browser.mjs');
installChromium();

compile('wasm', ['cpp-tests']);
announce('C++ tests, as WebAssembly');
run(process.execPath, ['build/wasm/cpp-tests.cjs']);

compile('native', ['cpp-tests']);
announce('C++ tests, natively under ASan and UBSan');
run('build/native/cpp-tests', []);

announce('Library tests');
run('vitest', ['run', '--dir', 'tests/engine', '--testTimeout', '60000']);

announce('Browser tests');
run('playwright', ['test']);
