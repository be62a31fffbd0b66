// Draws the pictures in `public/`: the icons from `icon.svg`, and the social picture from a lesson's own board.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../chromium';

const WOOD = '#80502a';
const icons = [
  { name: 'icon-192', size: 192, scale: 1, background: 'none' },
  { name: 'icon-512', size: 512, scale: 1, background: 'none' },
  // Phones cut these to a shape of their own, so the wood runs to the edges and the pit stays clear of them.
  { name: 'icon-maskable', size: 512, scale: 0.8, background: WOOD },
  { name: 'apple-touch-icon', size: 180, scale: 1, background: WOOD },
];

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ bypassCSP: true, colorScheme: 'light' });

for (const { name, size, scale, background } of icons) {
  const style = `<style>body { margin: 0; background: ${background} } svg { display: block; scale: ${scale} }</style>`;
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(style + readFileSync('public/icon.svg', 'utf8'));
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
}

await page.setViewportSize({ width: 1200, height: 630 });
await page.setContent(readFileSync('dist/learn/capture/index.html', 'utf8').replace(/<script.*?<\/script>/gs, ''));
await page.addStyleTag({ path: 'scripts/pictures/social.css' });
await page.evaluate(() => {
  document.body.replaceChildren(
    ...['.stone-colors', '.brand', '.board'].flatMap((part) => document.querySelector(part) ?? []),
  );
});
await page.screenshot({ path: 'public/social.jpg', quality: 92 });
await browser.close();
