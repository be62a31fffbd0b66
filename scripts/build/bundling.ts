import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

// Many small files gzip badly and load in a chain, so what every page or every board needs travels together.
const chunks: Record<string, RegExp[]> = {
  page: [
    /node_modules\/valibot\//,
    /src\/(i18n\/(words|message|locales)|storage\/(record|progress)|components\/site\/page)/,
  ],
  board: [
    /node_modules\/preact\//,
    /src\/engine\/(board|position|events|ending|move|game|rules)\.ts/,
    /src\/tutor\/(drills\/|(drill|tries|hints|marks|misconceptions|book|turns)\.ts)/,
    /src\/(storage\/speed|components\/(hydrate|AfterPaint|Icon|Button|useSaved))\./,
    /src\/components\/(board\/|playback\/|telling\/(narrate|players)|exercise\/(ExerciseCard|LessonExercise|feedback))/,
  ],
};

const chunkOf = (id: string): string | undefined =>
  Object.keys(chunks).find((name) => chunks[name].some((modules) => modules.test(id)));

/** Keeps the browser's JavaScript within the page budgets. */
export function bundling(): AstroIntegration {
  const hydrate = fileURLToPath(new URL('../../src/components/hydrate.ts', import.meta.url));
  return {
    name: 'bundling',
    hooks: {
      'astro:build:setup': ({ target, updateConfig }) => {
        if (target !== 'client') return;
        updateConfig({
          resolve: { alias: [{ find: '@astrojs/preact/client.js', replacement: hydrate }] },
          build: {
            minify: 'terser',
            terserOptions: { module: true, compress: { passes: 2 } },
            rollupOptions: {
              output: { onlyExplicitManualChunks: true, manualChunks: chunkOf },
              onwarn(warning, warn) {
                // Chunks that import each other build cleanly, and then crash in the browser.
                if (warning.code === 'CIRCULAR_CHUNK')
                  throw new Error(`${warning.message} See scripts/build/bundling.ts.`);
                warn(warning);
              },
            },
          },
        });
      },
    },
  };
}
