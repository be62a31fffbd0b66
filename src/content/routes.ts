/**
 * Every kind of page, by the start of its route. The menus list those with a `menu` label, which is a key of `t.site`.
 * An unlisted page gets `noindex`, and so stays out of the sitemap.
 */
const ROUTES = [
  { path: '/how-to-play/', menu: 'rules' },
  { path: '/how-to-win/' },
  { path: '/learn/', menu: 'lessons' },
  { path: '/practice/', menu: 'practice' },
  { path: '/play/', menu: 'play' },
  { path: '/analysis/', menu: 'analyze' },
  { path: '/referee/' },
  { path: '/questions/' },
  { path: '/best-turn/' },
  { path: '/family/' },
  { path: '/teachers/class/', isUnlisted: true },
  { path: '/teachers/', menu: 'teachers' },
  { path: '/rules/' },
  { path: '/about/' },
  { path: '/print/board/' },
  { path: '/print/tournament/' },
  { path: '/print/week/' },
  { path: '/learners/', isUnlisted: true },
  { path: '/open/', isUnlisted: true },
  { path: '/print/worksheet/', isUnlisted: true },
  { path: '/set/', isUnlisted: true },
  { path: '/embed/', isUnlisted: true },
  { path: '/offline/', isUnlisted: true },
] as const;

export const OWARE_LESSON = '/family/oware/';
export const OWARE_GAME = '/family/oware/play/';

export const MENU = ROUTES.filter((route) => 'menu' in route);

/** A page that is not in the table fails the build. */
export function isListed(route: string): boolean {
  const found = ROUTES.find(({ path }) => route.startsWith(path));
  if (!found && route !== '/') throw new Error(`There is no route for "${route}". Add it to src/content/routes.ts.`);
  return !found || !('isUnlisted' in found);
}
