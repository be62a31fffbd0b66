import { parseArgs } from 'node:util';

const DEFAULT_HOST = '127.0.0.1';
// Not the port of `astro dev`, whose pages the built site's service worker would replace with its own.
const DEFAULT_PORT = '4646';

export const HELP = `Serves Last Stone, the site that teaches Kalah mancala.

Usage: last-stone [options]

  --port <number>   Port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
  --host [address]  Address to listen on (default ${DEFAULT_HOST}, this computer only).
                    With no address, every device on your network can connect.
  -h, --help        Show this help`;

export interface Options {
  readonly host: string;
  readonly port: number;
  readonly help: boolean;
}

/** Throws an error whose message is meant for the person who typed the command. */
export function readOptions(typed: readonly string[]): Options {
  const isBareHost = (word: string, index: number): boolean =>
    word === '--host' && (typed[index + 1] ?? '-').startsWith('-');
  const { values } = parseArgs({
    args: typed.map((word, index) => (isBareHost(word, index) ? '--host=0.0.0.0' : word)),
    options: {
      host: { type: 'string', default: DEFAULT_HOST },
      port: { type: 'string', default: DEFAULT_PORT },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });

  const port = values.port.trim();
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`The port must be a whole number from 0 to 65535, not "${port}".`);
  }
  // Node would take an empty address to mean every address.
  const host = values.host.trim().replace(/^\[(.*)\]$/, '$1');
  if (!host) throw new Error('The address after --host is empty.');
  return { host, port: Number(port), help: values.help };
}
