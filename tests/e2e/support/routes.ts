import { readdirSync } from 'node:fs';

/** Every page of the build, so that a new one is checked without being listed. */
export const routes = readdirSync('dist', { recursive: true })
  .map((file) => `/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.html'))
  .map((file) => file.replace(/index\.html$/, ''))
  .sort();
