import type { APIRoute } from 'astro';
import { allTwins } from '../../content/twins/allTwins';

export const GET: APIRoute = () => Response.json(allTwins);
