// Bundles the browser's scripts, and gives each built page its preloads, the messages that it needs and its policy.
import { readFile, writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
import { sharedChunk } from './chunks';
import { keepNamedMessages } from './messages';
import { withPolicy } from './policy';
import { openingModules } from './preloading';

interface Chunk {
  readonly fileName: string;
  readonly code?: string;
  readonly imports?: readonly string[];
  readonly dynamicImports?: readonly string[];
}

export function islands(): AstroIntegration {
  const chunks = new Map<string, Chunk>();
  let base: string;

  /** Some modules, and all that they lead to. */
  function reach(urls: readonly string[], next: (chunk: Chunk) => readonly string[]): string[] {
    const reached = new Set(urls);
    for (const url of reached) next(chunks.get(url) ?? { fileName: url }).forEach((name) => reached.add(base + name));
    return [...reached];
  }

  async function finishPage(file: URL): Promise<void> {
    const html = await readFile(file, 'utf8');
    const scripts = [...html.matchAll(/<script type="module" src="([^"]+)"/g)].map(([, url]) => url);
    const opening = openingModules(html);
    const links = reach([...opening, ...scripts], ({ imports = [] }) => imports)
      // Which step a lesson opens on is known only in the browser, so `player.js` asks for that one file.
      .filter((url) => !scripts.includes(url) && !(html.includes('lesson-page"') && url === opening[0]))
      .map((url) => `<link rel="modulepreload" href="${url}">`)
      .join('');
    const named = [...html.matchAll(/ (?:component-url|src)="([^"]+\.js)"/g)].map(([, url]) => url);
    const code = reach(named, ({ imports = [], dynamicImports = [] }) => [...imports, ...dynamicImports])
      .map((url) => chunks.get(url)?.code)
      .join();
    await writeFile(file, withPolicy(keepNamedMessages(html, code).replace('</title>', `</title>${links}`)));
  }

  const noteChunks = (_: unknown, bundle: Record<string, Chunk>): void =>
    Object.values(bundle).forEach((chunk) => chunks.set(base + chunk.fileName, chunk));

  return {
    name: 'islands',
    hooks: {
      'astro:config:done': ({ config }) => void ({ base } = config),
      'astro:config:setup': ({ updateConfig }) => {
        updateConfig({ vite: { plugins: [{ name: 'note-chunks', writeBundle: noteChunks }] } });
      },
      'astro:build:setup': ({ target, updateConfig }) => {
        const output = { manualChunks: sharedChunk, onlyExplicitManualChunks: true };
        const terserOptions = { compress: { passes: 2 } };
        // What is fetched on demand imports little that is not loaded, so lists of it would cost more than they save.
        if (target === 'client')
          updateConfig({ build: { minify: 'terser', terserOptions, modulePreload: false, rollupOptions: { output } } });
      },
      'astro:build:done': async ({ assets }) => {
        const pages = [...assets.values()].flat().filter(({ pathname }) => pathname.endsWith('.html'));
        await Promise.all(pages.map(finishPage));
      },
    },
  };
}
