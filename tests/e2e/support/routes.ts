import { pagesIn } from './hosts';
import { sample } from './sample';

/** Every page of the build, so that a new one is checked without being listed. */
export const routes = [...pagesIn('dist'), '/404.html'].sort();

/** An embed repeats what its lesson shows, so one of each kind stands for the rest. */
const REPEATS = /\/embed\/(?!$|set\/|capture-puzzle\/|lesson\/setup\/)/;

export const sampledRoutes = sample(
  routes.filter((route) => process.env.ALL_ROUTES || !REPEATS.test(route)),
  routes.filter((route) => /^\/es\/([\w-]+\/|learn\/first-game\/|teachers\/(class|period-1)\/)?$/.test(route)),
);
