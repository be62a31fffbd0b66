#!/usr/bin/env node
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { tellAddresses, tellListenError } from './messages';
import { HELP, readOptions } from './options';
import type { Options } from './options';
import { basePathOf, siteServer } from './server';

// The same from `src/cli` in a checkout and from `lib/cli` in the package.
const site = fileURLToPath(new URL('../../dist', import.meta.url));

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function optionsOrFail(): Options {
  try {
    return readOptions(process.argv.slice(2));
  } catch (error) {
    fail(`${(error as Error).message}\nRun last-stone --help to see the options.`);
  }
}

function serve(options: Options): void {
  if (!existsSync(site)) fail('The site is not built yet. Run npm run build.');
  const server = siteServer(site);
  server.on('error', (error) => fail(tellListenError(error, options)));
  server.listen(options.port, options.host, () => {
    console.log(tellAddresses(server.address() as AddressInfo, basePathOf(site)));
  });
}

const options = optionsOrFail();
if (options.help) console.log(HELP);
else serve(options);
