import type { APIRoute } from 'astro';
import { allCures } from '../../content/cures/allCures';

export const GET: APIRoute = () => Response.json(allCures);
