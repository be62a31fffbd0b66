import type { LaunchOptions } from '@playwright/test';
import which from 'which';

/** The headless shell is the lightest, and is what Playwright itself would install. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** The Chromium named by `CHROMIUM_PATH` or found on `PATH`. With neither, Playwright uses its own. */
export function findChromium(): string | undefined {
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true }));
  return process.env.CHROMIUM_PATH || (onPath.find(Boolean) ?? undefined);
}

export const launchOptions: LaunchOptions = {
  executablePath: findChromium(),
  // A full Chromium would otherwise start two hidden address-bar pages for every visit.
  args: ['--disable-smooth-scrolling', '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup'],
};
