// Left to itself, the bundler makes a small file for each set of islands that share a module, and a page finds them
// one round trip at a time. So what every board needs is one file, which every page preloads.
import { readdirSync } from 'node:fs';
import type { AstroIntegration } from 'astro';
import { insertAfter, rewritePages } from './pages';

/** These, and all that they import. */
const SHARED = [
  'vite/preload-helper.js',
  'src/layouts/everyPage.ts',
  'src/components/assignments/returning.ts',
  'src/components/board/BoardStage.tsx',
  'src/components/exercise/progress.ts',
  'src/components/game/useFreePlay.ts',
  'src/components/game/useGameView.ts',
  'src/browser/useTask.ts',
  'src/narration/brief.ts',
  'src/narration/coach.ts',
  'src/components/player/ShowActions.tsx',
  'src/components/player/useStepFrame.tsx',
];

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
        if (target === 'client') updateConfig({ build: { rollupOptions: { output: { manualChunks } } } });
      },
      'astro:build:done': ({ dir, assets }) => {
        if (unmet.size > 0) throw new Error(`The bundler did not share ${[...unmet].join(', ')}.`);
        const name = readdirSync(new URL('_astro', dir)).find((file) => /^shared\..+\.js$/.test(file));
        if (!name) throw new Error('The bundler made no shared chunk.');
        const link = `<link rel="modulepreload" href="${base}_astro/${name}">`;
        return rewritePages(assets, (html) => insertAfter(html, '</title>', link));
      },
    },
  };
}
