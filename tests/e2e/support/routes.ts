import { readdirSync } from 'node:fs';

/** Every page of the build, so that a new one is checked without being listed. */
export const routes = readdirSync('dist', { recursive: true })
  .map((file) => `/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.html'))
  .map((file) => file.replace(/index\.html$/, ''))
  .sort();

/** An embed repeats what its lesson shows, so unless `ALL_ROUTES` is set one of each kind stands for the rest. */
export const sampledRoutes = routes.filter(
  (route) => process.env.ALL_ROUTES || !/\/embed\/(?!$|set\/|capture-puzzle\/|lesson\/setup\/)/.test(route),
);
