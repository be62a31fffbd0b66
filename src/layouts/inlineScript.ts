import { transformSync } from 'esbuild';

/** Minifies a script that must run while the page is parsed, which Astro's own scripts do not. */
export const inlineScript = (source: string): string => transformSync(source, { minify: true, target: 'es2021' }).code;
