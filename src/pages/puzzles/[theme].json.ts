import type { APIRoute, GetStaticPaths } from 'astro';
import { THEMES } from '../../content/puzzles';
import type { Theme } from '../../content/puzzles';
import { puzzlesOf } from '../../content/puzzles/allPuzzles';

export const getStaticPaths: GetStaticPaths = () => THEMES.map((theme) => ({ params: { theme }, props: { theme } }));

export const GET: APIRoute<{ theme: Theme }> = ({ props }) => Response.json(puzzlesOf(props.theme));
