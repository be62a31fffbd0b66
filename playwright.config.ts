import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium';

const port = Number(process.env.TEST_PORT ?? 4710);
const isFull = Boolean(process.env.FULL);
const baseURL = `http://127.0.0.1:${port}`;

/** The three uses, the languages and the released links. `npm test` runs only these unless `FULL` is set, to take under four minutes. */
const MAIN_JOURNEYS = ['home', 'how-to-play', 'practice', 'learners-pages', 'released'];
const isQuick = !isFull && process.env.npm_lifecycle_event === 'test:e2e';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: isQuick ? MAIN_JOURNEYS.map((name) => `e2e/${name}.spec.ts`) : undefined,
  // The longest journeys run only in the full suite, as in CI.
  grepInvert: isFull ? undefined : /@full/,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A guard against hangs, not a measure of speed.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  // A failure leaves a screenshot and the run's log in `test-results`.
  reporter: [['dot'], ['json', { outputFile: 'test-results/log.json' }]],
  use: {
    // Snapshots of every step would make the whole run far slower.
    trace: { mode: isFull ? 'retain-on-failure' : 'off', screenshots: false, snapshots: false },
    screenshot: 'only-on-failure',
    baseURL,
    // With no graphics card, a pretended one only costs time.
    launchOptions: { ...launchOptions, args: [...(launchOptions.args ?? []), '--disable-gpu'] },
    // Moves then show their result at once. The tests of playback turn motion back on.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
  },
  webServer: { command: `tsx src/cli/index.ts --port ${port}`, url: baseURL },
});
