import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    reporters: 'dot',
    maxWorkers: 2,
    pool: 'threads',
    // The files share their imports and warm code, so a test must undo whatever it fakes.
    isolate: false,
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/unit/support/seed.ts'],
    // A guard against hangs, not a measure of speed: that is the benchmark's job.
    testTimeout: 60_000,
  },
});
