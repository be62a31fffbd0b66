import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { Server, ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

/** The path that a site was built for, such as `/` or `/kalah/`. The build knows it, and the environment may not. */
export function basePathOf(folder: string): string {
  return JSON.parse(readFileSync(join(folder, 'manifest.webmanifest'), 'utf8')).scope;
}

/** Only the bundler's files have their content's hash in their name. The rest are checked on each use. */
function setCaching(response: ServerResponse, path: string): void {
  if (path.startsWith('/_astro/')) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
}

/** Serves a built site as a static host would. */
export function siteServer(folder: string, base = basePathOf(folder)): Server {
  // `dev` looks at the disk on each request, so a site can be rebuilt while it is served.
  const serveFile = sirv(folder, { dev: true, etag: true, setHeaders: setCaching });
  const notFoundPage = readFileSync(join(folder, '404.html'));

  return createServer((request, response) => {
    const { url = '/' } = request;
    const notFound = (): void => {
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8', 'Cache-Control': 'no-store' });
      response.end(notFoundPage);
    };

    if (url.startsWith(base)) {
      // A sandboxed frame has no origin, and so asks for its own scripts as a stranger.
      response.setHeader('Access-Control-Allow-Origin', '*');
      request.url = url.slice(base.length - 1);
      // No file here is big enough to need ranges, and sirv throws on a backward one.
      delete request.headers.range;
      serveFile(request, response, notFound);
    } else if (url === '/' || `${url}/` === base) {
      response.writeHead(302, { Location: base }).end();
    } else {
      notFound();
    }
  });
}
