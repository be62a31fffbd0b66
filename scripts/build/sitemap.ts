import { readFileSync } from 'node:fs';
import astroSitemap from '@astrojs/sitemap';
import type { AstroIntegration } from 'astro';
import { DEFAULT_LOCALE, LOCALES } from '../../src/i18n/locales';
import type { Address } from './address';

/** Lists every page that does not ask search engines to stay away. A sitemap needs whole addresses. */
export function sitemap({ site, base }: Address): AstroIntegration[] {
  if (!site) return [];
  let outDir: URL;
  const isListed = (page: string): boolean => {
    const file = new URL(`./${new URL(page).pathname.slice(base.length)}/index.html`, outDir);
    return !readFileSync(file, 'utf8').includes('<meta name="robots" content="noindex">');
  };
  const locales = Object.fromEntries(LOCALES.map((locale) => [locale, locale]));
  return [
    { name: 'sitemap-folder', hooks: { 'astro:config:done': ({ config }) => void ({ outDir } = config) } },
    astroSitemap({ filter: isListed, i18n: { defaultLocale: DEFAULT_LOCALE, locales } }),
  ];
}
