import type { APIRoute } from 'astro';
import { assetPath, directionOf, localeOf, localePaths, pathTo, wordsFor } from '../../i18n';

export const getStaticPaths = localePaths;

// `--page` in the light theme.
const PAPER = '#fffaf0';

export const GET: APIRoute = ({ params }) => {
  const locale = localeOf(params);
  const t = wordsFor(locale);
  return Response.json({
    name: t.site.name(),
    short_name: t.site.name(),
    description: t.home.description(),
    lang: locale,
    dir: directionOf(locale),
    id: pathTo(locale, '/'),
    start_url: pathTo(locale, '/'),
    scope: assetPath('/'),
    display: 'standalone',
    background_color: PAPER,
    theme_color: PAPER,
    icons: [
      { src: assetPath('/icon-192.png'), sizes: '192x192', type: 'image/png' },
      { src: assetPath('/icon-512.png'), sizes: '512x512', type: 'image/png' },
      { src: assetPath('/icon-maskable.png'), sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  });
};
