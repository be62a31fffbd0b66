import { createHash } from 'node:crypto';
import type { AstroGlobal } from 'astro';
import { transformSync } from 'esbuild';

/**
 * Minifies a script that must run while the page is parsed, which Astro's own scripts do not, and lets the content
 * security policy accept it. Call it in a page's or a layout's front matter, before the head is written.
 */
export function inlineScript(csp: AstroGlobal['csp'], source: string): string {
  const { code } = transformSync(source, { minify: true, target: 'es2021' });
  csp?.insertScriptHash(`sha256-${createHash('sha256').update(code).digest('base64')}`);
  return code;
}
