// Astro's own policy lists the styles of the whole site in every page, and comes after the scripts that it should cover.
import { createHash } from 'node:crypto';
import type { AstroIntegration } from 'astro';
import { insertAfter, rewritePages } from './pages';

const DIRECTIVES = [
  "default-src 'none'",
  // Safari 15.4 has no `worker-src`, and goes by `child-src`.
  ...['img', 'font', 'connect', 'worker', 'child', 'manifest'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'self'",
];

export const sha256Of = (content: string | Buffer): string =>
  `sha256-${createHash('sha256').update(content).digest('base64')}`;

/** Puts a content security policy at the top of a page, which allows that page's inline scripts and styles alone. */
export function withPolicy(html: string): string {
  const inline = [...html.matchAll(/<(script|style)\b([^>]*)>(.*?)<\/\1>/gs)].filter(
    ([, , attributes, text]) => text && !attributes.includes('json'),
  );
  const allowed = ['script', 'style'].map((kind) => {
    const hashes = inline.flatMap(([, tag, , text]) => (tag === kind ? `'${sha256Of(text)}'` : []));
    return [`${kind}-src 'self'`, ...new Set(hashes)].join(' ');
  });
  const content = [...DIRECTIVES, ...allowed].join('; ');
  return insertAfter(
    html,
    '<meta charset="utf-8">',
    `<meta http-equiv="content-security-policy" content="${content}">`,
  );
}

export function policy(): AstroIntegration {
  return { name: 'policy', hooks: { 'astro:build:done': ({ assets }) => rewritePages(assets, withPolicy) } };
}
