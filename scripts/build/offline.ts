import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { build } from 'esbuild';
import type { BuildOptions } from 'esbuild';
import { getManifest } from 'workbox-build';
import { LOCALES } from '../../src/i18n/locales';

// The 404 page speaks every language, and the others are not for readers.
const NOT_KEPT = ['404.html', 'social.jpg', 'robots.txt', 'sitemap*.xml', 'sw.js'];

const source = (name: string): string => fileURLToPath(new URL(`../../src/offline/${name}`, import.meta.url));
const bundled: BuildOptions = { bundle: true, minify: true, target: browserslistToEsbuild() };

/** Adds each tab's script and styles to a built site, and then the service worker, which lists every other file. */
export async function writeServiceWorker(folder: string): Promise<void> {
  await build({ ...bundled, entryPoints: [source('tab.ts'), source('notice.css')], outdir: folder });

  const { manifestEntries = [], warnings } = await getManifest({
    globDirectory: folder,
    globPatterns: ['**/*'],
    // A host's own files, such as `_headers` and `CNAME`, are not served, and one failed download stops them all.
    globIgnores: [...NOT_KEPT, '!(*.*)'],
    dontCacheBustURLsMatching: /^_astro\//,
  });
  if (warnings.length > 0) throw new Error(`The site would not work offline. ${warnings.join(' ')}`);

  // Some hosts redirect `index.html` to its folder.
  const files = manifestEntries
    .map(({ url, revision }) => ({ url: `./${url.replace(/(^|\/)index\.html$/, '$1')}`, revision }))
    .sort((first, second) => (first.url < second.url ? -1 : 1));
  await build({
    ...bundled,
    entryPoints: [source('worker/index.ts')],
    outfile: join(folder, 'sw.js'),
    define: { FILES: JSON.stringify(files), LOCALES: JSON.stringify(LOCALES) },
  });
}

/** Goes last, since it records the files as the other integrations leave them. */
export function offline(): AstroIntegration {
  return { name: 'offline', hooks: { 'astro:build:done': ({ dir }) => writeServiceWorker(fileURLToPath(dir)) } };
}
