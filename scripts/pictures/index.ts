// Draws the wood, the icons from `icon.svg`, and the social picture and the README's from the built site.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { chromium } from '@playwright/test';
import { siteServer } from '../../src/cli/server';
import { launchOptions } from '../chromium';
import { bakeGrain } from './grain';

const WOOD = '#d59c5c';
const icons = [
  { name: 'icon-192', size: 192, scale: 1, background: 'none' },
  { name: 'icon-512', size: 512, scale: 1, background: 'none' },
  // Phones cut these to a shape of their own, so the wood runs to the edges and the pit stays clear of them.
  { name: 'icon-maskable', size: 512, scale: 0.8, background: WOOD },
  { name: 'apple-touch-icon', size: 180, scale: 1, background: WOOD },
];

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({
  bypassCSP: true,
  colorScheme: 'light',
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
});

await bakeGrain(page);

for (const { name, size, scale, background } of icons) {
  const style = `<style>body { margin: 0; background: ${background} } svg { display: block; scale: ${scale} }</style>`;
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(style + readFileSync('public/icon.svg', 'utf8'));
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}

const server = siteServer('dist').listen(0, '127.0.0.1');
await once(server, 'listening');

/** The second visit is sure to have the font. */
async function open(route: string, width: number, height: number): Promise<void> {
  await page.setViewportSize({ width, height });
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}${route}`);
  await page.reload();
}

await open('/', 1200, 880);
await page.screenshot({ path: 'docs/screenshot.png' });

await open('/', 1200, 630);
await page.addStyleTag({ path: 'scripts/pictures/social.css' });
await page.evaluate(() => {
  document.body.replaceChildren(
    ...['.stone-colors', '.brand', '.board'].flatMap((part) => document.querySelector(part) ?? []),
  );
});
await page.screenshot({ path: 'public/social.jpg', quality: 92 });
await browser.close();
server.close();
