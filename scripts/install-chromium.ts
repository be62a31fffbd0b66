// Playwright's own Chromium goes in the user's cache. A system package is for `.ci/run`, or the user, to install.
import { execSync } from 'node:child_process';
import { findChromium } from './chromium';

if (!findChromium()) {
  console.log('No Chromium is on PATH or in CHROMIUM_PATH. If this download fails, install one, as .ci/run does.');
  execSync('npx playwright install chromium-headless-shell', { stdio: 'inherit' });
}
