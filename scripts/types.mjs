// Checks the types, and writes those of the package as two files that import nothing but each other.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateDtsBundle } from 'dts-bundle-generator';
import { root, run } from './run.mjs';

export function writeTypes() {
  // They go to .types/, which is as deep as web/, so that their relative imports hold.
  run('tsc', []);
  const [library] = generateDtsBundle(
    [
      {
        filePath: join(root, '.types/engine/index.d.ts'),
        output: { noBanner: true, exportReferencedTypes: false },
      },
    ],
    { preferredConfigPath: join(root, 'tsconfig.json') },
  );
  const element = readFileSync(join(root, '.types/element-types.d.ts'), 'utf8');
  const folder = join(root, 'lib/types');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'index.d.ts'), library);
  writeFileSync(join(folder, 'element.d.ts'), element.replace("'./engine'", "'./index.js'"));
}
