import { readFile, writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';

/** About a phone's screen of text. An island below more than this may never be scrolled to. */
const SCREEN_OF_TEXT = 600;

/** The modules of a page's first island, if it loads as soon as the page opens. */
function openingModules(html: string): string[] {
  const island = /<astro-island [^>]*>/.exec(html);
  if (!island) return [];
  const attribute = (name: string): string => new RegExp(` ${name}="([^"]*)"`).exec(island[0])?.[1] ?? '';
  const above = html.slice(html.search(/<main\b/), island.index);
  const text = above.replace(/<(script|style)\b.*?<\/\1>|<[^>]*>/gs, '').replace(/\s+/g, ' ');
  const isInView = attribute('client') === 'visible' && text.length < SCREEN_OF_TEXT && !above.includes('<details');
  // A lesson's reader will reach its first board, however far down that is.
  const opensAtOnce = isInView || above.includes('class="lesson"') || ['load', 'only'].includes(attribute('client'));
  return opensAtOnce ? [attribute('component-url'), attribute('renderer-url')] : [];
}

/** Names the first island's whole import chain in the head, so that it arrives in one round trip instead of three. */
export function preloading(): AstroIntegration {
  const importsOf = new Map<string, string[]>();
  let base: string;

  function noteImports(bundle: Record<string, { fileName: string; imports?: string[] }>): void {
    for (const { fileName, imports = [] } of Object.values(bundle)) {
      importsOf.set(
        base + fileName,
        imports.map((imported) => base + imported),
      );
    }
  }

  async function addLinks(file: URL): Promise<void> {
    const html = await readFile(file, 'utf8');
    const chain = new Set(openingModules(html));
    for (const url of chain) importsOf.get(url)?.forEach((imported) => chain.add(imported));
    const links = [...chain].map((url) => `<link rel="modulepreload" href="${url}">`).join('');
    await writeFile(file, html.replace('</title>', `</title>${links}`));
  }

  return {
    name: 'preloading',
    hooks: {
      'astro:config:done': ({ config }) => void ({ base } = config),
      'astro:config:setup': ({ updateConfig }) => {
        updateConfig({
          vite: { plugins: [{ name: 'note-imports', writeBundle: (_, bundle) => noteImports(bundle) }] },
        });
      },
      'astro:build:done': async ({ assets }) => {
        const pages = [...assets.values()].flat().filter(({ pathname }) => pathname.endsWith('.html'));
        await Promise.all(pages.map(addLinks));
      },
    },
  };
}
