import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';

export const filesIn = (folder: string): string[] => readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();

/** Builds an Astro project and serves it gzipped, as a real host would. Returns its origin. */
export async function buildAndServe(root: string, outDir: string): Promise<string> {
  execFileSync('npx', ['astro', 'build', '--root', root, '--outDir', resolve(outDir)], {
    env: { ...process.env, BASE_PATH: '', SITE_URL: '' },
  });
  for (const name of filesIn(outDir).filter((file) => /\.(html|js|css|json|svg)$/.test(file))) {
    writeFileSync(join(outDir, `${name}.gz`), gzipSync(readFileSync(join(outDir, name))));
  }
  const server = createServer(sirv(outDir, { gzip: true })).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
