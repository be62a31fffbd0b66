import { defineConfig } from 'vitest/config';

export default defineConfig({
  esbuild: { jsx: 'automatic', jsxImportSource: 'preact' },
  test: {
    reporters: 'dot',
    maxWorkers: 2,
    pool: 'threads',
    // The files share their imports and warm code, so a test must undo whatever it fakes.
    isolate: false,
    // A guard against hangs, not a measure of speed: that is the benchmark's job.
    testTimeout: 60_000,
    chaiConfig: { truncateThreshold: 400 },
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], setupFiles: ['tests/unit/support/seed.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'pages',
          include: ['tests/pages/**/*.test.ts'],
          setupFiles: ['tests/pages/support/setup.ts'],
          environment: 'happy-dom',
          // Moves then show their result at once.
          environmentOptions: { happyDOM: { settings: { device: { prefersReducedMotion: 'reduce' } } } },
        },
      },
    ],
  },
});
