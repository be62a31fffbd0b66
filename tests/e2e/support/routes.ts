import { pagesIn } from './hosts';

/** Every page of the build, so that a new one is checked without being listed. */
export const routes = [...pagesIn('dist'), '/404.html'].sort();

/** An embed repeats what its lesson shows, so unless `ALL_ROUTES` is set one of each kind stands for the rest. */
export const sampledRoutes = routes.filter(
  (route) => process.env.ALL_ROUTES || !/\/embed\/(?!$|set\/|capture-puzzle\/|lesson\/setup\/)/.test(route),
);
