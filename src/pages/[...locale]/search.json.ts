import type { APIRoute } from 'astro';
import { proseIn } from '../../content/prose';
import { searchIndexIn } from '../../features/guide/search/topics';
import { localeOf, localePaths } from '../../i18n';

export const getStaticPaths = localePaths;

export const GET: APIRoute = async ({ params }) => {
  const locale = localeOf(params);
  const { body = '' } = await proseIn(locale, 'guide');
  return Response.json(searchIndexIn(locale, body));
};
