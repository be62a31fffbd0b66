import type { AstroIntegration } from 'astro';

// Many small files gzip badly and load in a chain, so what every page or every board needs travels together.
const chunks: [name: string, modules: RegExp][] = [
  ['page', /node_modules\/valibot\/|src\/(i18n\/|storage\/(record|progress)|components\/site\/page)/],
  ['board', /node_modules\/(@astrojs\/)?preact\/|src\/engine\/(board|position|events|ending|move|game|rules)\.ts/],
  ['board', /preload-helper/],
  ['board', /src\/(tutor\/marks|storage\/speed|components\/(Icon|Button|useSaved))\./],
  ['board', /src\/components\/(board\/|playback\/(?!Demo)|telling\/(narrate|players))/],
  ['exercise', /src\/(components\/exercise\/(ExerciseCard|feedback)|tutor\/(drills\/|sitting|hints|misconceptions))/],
  ['exercise', /src\/tutor\/(drill|book|turns)\.ts/],
];

/** Keeps the browser's JavaScript within the page budgets. */
export function bundling(): AstroIntegration {
  return {
    name: 'bundling',
    hooks: {
      'astro:build:setup': ({ target, updateConfig }) => {
        if (target !== 'client') return;
        updateConfig({
          build: {
            minify: 'terser',
            terserOptions: { module: true, compress: { passes: 2 } },
            rollupOptions: {
              output: {
                onlyExplicitManualChunks: true,
                manualChunks: (id) => chunks.find(([, modules]) => modules.test(id))?.[0],
              },
            },
          },
        });
      },
    },
  };
}
