// Bakes the wood's grain into one small picture, since Safari is slow to draw the filter itself.
import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

const WOOD = `<svg xmlns="http://www.w3.org/2000/svg" width="720" height="480">
  <linearGradient id="wood" x2=".25" y2="1"><stop stop-color="#e9b779"/><stop offset="1" stop-color="#cf9452"/></linearGradient>
  <filter id="grain" x="0" y="0" width="1" height="1">
    <feTurbulence type="fractalNoise" baseFrequency=".0022 .075" numOctaves="5" seed="4"/>
    <feColorMatrix values="0 0 0 0 .3  0 0 0 0 .11  0 0 0 0 .02  1.1 0 0 0 -.42"/>
  </filter>
  <rect width="720" height="480" fill="url(#wood)"/><rect width="720" height="480" filter="url(#grain)"/>
</svg>`;

export async function bakeGrain(page: Page): Promise<void> {
  const picture = await page.evaluate(async (svg) => {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
    canvas.getContext('2d')?.drawImage(image, 0, 0);
    return canvas.toDataURL('image/webp', 0.8);
  }, WOOD);
  writeFileSync('src/components/board/grain.webp', picture.split(',')[1], 'base64');
}
