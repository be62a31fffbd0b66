import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/browsers/*.test.ts'],
    // Guards against hangs, not measures of speed.
    testTimeout: 240_000,
    hookTimeout: 120_000,
  },
});
