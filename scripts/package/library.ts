// Writes `lib/`: the command, the engine, the solver and Oware as plain JavaScript, with their types.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';

/** The source names modules as a bundler does. Node's own resolution needs each file named in full. */
function nameImportsInFull(file: string): void {
  const inFull = (path: string): string =>
    existsSync(join(dirname(file), `${path}.d.ts`)) ? `${path}.js` : `${path}/index.js`;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/(?<=(?:from |import\()['"])\.[^'"]*/g, inFull));
}

rmSync('lib', { recursive: true, force: true });

await build({
  entryPoints: ['src/cli/index.ts', 'src/engine/index.ts', 'src/engine/solver/index.ts', 'src/engine/oware/index.ts'],
  outdir: 'lib',
  chunkNames: 'engine/shared-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'es2022',
  packages: 'external',
});

execSync('tsc --project tsconfig.package.json', { stdio: 'inherit' });
for (const name of readdirSync('lib', { recursive: true, encoding: 'utf8' })) {
  if (name.endsWith('.d.ts')) nameImportsInFull(join('lib', name));
}
