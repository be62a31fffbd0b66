import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';
import { bundling } from './scripts/build/bundling';

export default defineConfig({
  site: process.env.SITE_URL,
  base: process.env.BASE_PATH,
  compressHTML: true,
  // A style sheet of its own would cost a slow phone another round trip before the first paint.
  build: { inlineStylesheets: 'always' },
  markdown: { syntaxHighlight: false },
  integrations: [preact(), mdx(), bundling()],
  experimental: {
    csp: {
      directives: [
        "default-src 'none'",
        "img-src 'self'",
        "connect-src 'self'",
        "worker-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
      ],
    },
  },
  vite: {
    // Old school tablets cannot read nested CSS.
    build: { cssTarget: 'safari16' },
    worker: { format: 'es' },
  },
});
