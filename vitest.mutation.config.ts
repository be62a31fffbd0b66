import { defineConfig } from 'vitest/config';

// These run once for each mutant, so they are only the quick, direct tests, and they share their imports.
export default defineConfig({
  test: {
    include: ['tests/unit/{engine,tutor}/*.test.ts'],
    exclude: ['**/properties.test.ts', '**/notation.test.ts'],
    isolate: false,
    // Stryker reports for itself, and printing each failure takes time.
    reporters: [{}],
    testTimeout: 60_000,
  },
});
