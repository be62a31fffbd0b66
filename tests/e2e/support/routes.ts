import { pagesIn } from './hosts';

/** Every page of the build, so that a new one is checked without being listed. */
export const routes = [...pagesIn('dist'), '/404.html'].sort();

/** `ALL_ROUTES=1` runs every case of each matrix. Without it, a sample stands for the rest. */
export const IS_THOROUGH = Boolean(process.env.ALL_ROUTES);

/** An embed repeats its lesson, and lessons and plans share a layout. The player's tests walk every lesson. */
const REPEATS = [
  /\/embed\/(?!$|set\/|capture-puzzle\/|lesson\/setup\/)/,
  /^\/es\/learn\/(?!setup|first-game|openings)/,
  /^\/teachers\/period-[2-5]|^\/es\/teachers\/(period-[1-4]|\d)/,
];

export const sampledRoutes = routes.filter((route) => IS_THOROUGH || !REPEATS.some((kind) => kind.test(route)));
