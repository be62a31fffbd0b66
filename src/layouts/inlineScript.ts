import { createHash } from 'node:crypto';
import type { AstroGlobal } from 'astro';

/**
 * Lets the content security policy accept a script that must run while the page is parsed, which Astro's own
 * scripts do not. Call it in a page's or a layout's front matter, before the head is written.
 */
export function allowInline(csp: AstroGlobal['csp'], script: string): void {
  csp?.insertScriptHash(`sha256-${createHash('sha256').update(script).digest('base64')}`);
}
