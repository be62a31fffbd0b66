import type { APIRoute, GetStaticPaths } from 'astro';
import { THEMES, loadTheme } from '../../content/puzzles';
import type { Theme } from '../../content/puzzles';

export const getStaticPaths: GetStaticPaths = () => THEMES.map((theme) => ({ params: { theme }, props: { theme } }));

export const GET: APIRoute<{ theme: Theme }> = async ({ props }) => Response.json(await loadTheme(props.theme));
