// Left to itself, the bundler makes a small file for each set of islands that share a module, and a page finds them
// one round trip at a time. So what every board needs is one file, and each page preloads all that it starts with.
import { readFileSync } from 'node:fs';
import type { AstroIntegration } from 'astro';

import { insertAfter, rewritePages } from './pages';

/** These, and all that they import. */
const SHARED = [
  'vite/preload-helper.js',
  'src/layouts/everyPage.ts',
  'src/layouts/hydrate.ts',
  'src/browser/useController.ts',
  'src/browser/useTask.ts',
  'src/components/board/BoardStage.tsx',
  'src/components/ui/Notice.tsx',
  'src/components/board/usePlayback.ts',
  'src/engine/turns.ts',
  'src/components/player/ShowActions.tsx',
  'src/components/player/useStepFrame.tsx',
  'src/components/stage/Confetti.tsx',
  'src/narration/brief.ts',
  'src/narration/coach.ts',
  'src/state/exercise/progress.ts',
];

/** In bytes. The bundler joins a smaller file to another where it safely can, since each costs a request. */
const SMALLEST_CHUNK = 700;

/** A script, and every script that it imports before it runs. */
function withImports(folder: URL, names: readonly string[]): string[] {
  const found = new Set(names);
  for (const name of found) {
    const imports = readFileSync(new URL(name, folder), 'utf8').matchAll(/(?:from|import)"\.\/([^"]+)"/g);
    for (const [, imported] of imports) found.add(imported);
  }
  return [...found];
}

/** The page's own scripts, and those of its first island. */
function firstScripts(html: string): string[] {
  const island = /<astro-island[^>]*>/.exec(html)?.[0] ?? '';
  const own = html.match(/<script type="module" src="[^"]+"/g) ?? [];
  return [...[island, ...own].join().matchAll(/_astro\/([^"]+\.js)"/g)].map(([, name]) => name);
}

export function sharedChunk(base: string): AstroIntegration {
  const unmet = new Set(SHARED);

  function manualChunks(id: string): string | undefined {
    const listed = SHARED.find((path) => id.endsWith(path));
    if (listed) unmet.delete(listed);
    return listed && 'shared';
  }

  return {
    name: 'shared-chunk',
    hooks: {
      'astro:build:setup': ({ target, updateConfig }) => {
        if (target === 'client')
          updateConfig({
            build: { rollupOptions: { output: { manualChunks, experimentalMinChunkSize: SMALLEST_CHUNK } } },
          });
      },
      'astro:build:done': ({ dir, assets }) => {
        if (unmet.size > 0) throw new Error(`The bundler did not share ${[...unmet].join(', ')}.`);
        return rewritePages(assets, (html) => {
          const names = withImports(new URL('_astro/', dir), firstScripts(html));
          // The largest goes first, since a browser asks one host for only six files at a time.
          const isShared = (name: string): number => Number(name.startsWith('shared.'));
          const links = names
            .sort((one, other) => isShared(other) - isShared(one))
            .map((name) => `<link rel="modulepreload" href="${base}_astro/${name}">`);
          return insertAfter(html, '</title>', links.join(''));
        });
      },
    },
  };
}
