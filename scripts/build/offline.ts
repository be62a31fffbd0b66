import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { build } from 'esbuild';
import type { BuildOptions } from 'esbuild';
import { pack } from '../../src/offline/pack';
import { isPage, partOf } from '../../src/offline/parts';
import type { Release } from '../../src/offline/parts';
import { sha256Of } from './policy';

/** Other pictures are for sharing and installing, which need the network anyway. A host's own files are not served. */
const KEPT = /(\/index\.html|\.(js|css|json|svg|webp|woff2|webmanifest))$/;

const source = (name: string): string => fileURLToPath(new URL(`../../src/offline/${name}`, import.meta.url));
const bundled: BuildOptions = { bundle: true, minify: true, target: browserslistToEsbuild() };

/** By address. Some hosts redirect `index.html` to its folder. */
const keptIn = (folder: string): [string, Buffer][] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => KEPT.test(`/${name}`))
    .sort()
    .map((name) => [name.replace(/index\.html$/, ''), readFileSync(join(folder, name))]);

function writePacks(folder: string, files: readonly [string, Buffer][]): Release['packs'] {
  mkdirSync(join(folder, 'packs'));
  const pages = files.filter(([url]) => isPage(url));
  const packs = [...new Set(pages.map(([url]) => partOf(url)))].map((part) => {
    const own = pages.filter(([url]) => partOf(url) === part).map(([url, html]) => [url, String(html)]);
    const text = JSON.stringify(pack(Object.fromEntries(own)));
    const integrity = sha256Of(text);
    const url = `packs/${part}.${integrity.replace(/\W/g, '').slice(-8)}.json`;
    writeFileSync(join(folder, url), text);
    return [part, { url, integrity }];
  });
  return Object.fromEntries(packs);
}

/** Adds each tab's script and styles to a built site, and then the service worker, which lists every other file. */
export async function writeServiceWorker(folder: string): Promise<void> {
  for (const name of ['packs', 'sw.js']) rmSync(join(folder, name), { recursive: true, force: true });
  await build({ ...bundled, entryPoints: [source('tab.ts'), source('notice.css')], outdir: folder });

  const files = keptIn(folder);
  const release: Release = {
    files: Object.fromEntries(files.map(([url, content]) => [url, sha256Of(content)])),
    packs: writePacks(folder, files),
  };
  await build({
    ...bundled,
    entryPoints: [source('worker/index.ts')],
    outfile: join(folder, 'sw.js'),
    define: { RELEASE: JSON.stringify(release) },
  });
}

/** Goes last, since it records the files as the other integrations leave them. */
export function offline(): AstroIntegration {
  return { name: 'offline', hooks: { 'astro:build:done': ({ dir }) => writeServiceWorker(fileURLToPath(dir)) } };
}
