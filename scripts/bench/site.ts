import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { chromium } from '@playwright/test';
import type { Browser } from '@playwright/test';
import sirv from 'sirv';
import { launchOptions } from '../chromium';

/** Serves the built site to a browser for as long as `measure` runs. */
export async function withSite(measure: (browser: Browser, origin: string) => Promise<void>): Promise<void> {
  if (!existsSync('dist/play')) throw new Error('There is no site to measure. Run `npm run build` first.');
  const server = createServer(sirv('dist')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const browser = await chromium.launch(launchOptions);
  try {
    await measure(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    await browser.close();
    server.close();
  }
}
