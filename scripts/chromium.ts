import which from 'which';

/** The Chromium named by `CHROMIUM_PATH` or found on `PATH`. With neither, Playwright uses its own. */
export function findChromium(): string | undefined {
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].map((name) => which.sync(name, { nothrow: true }));
  return process.env.CHROMIUM_PATH || (onPath.find(Boolean) ?? undefined);
}
