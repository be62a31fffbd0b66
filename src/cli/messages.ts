import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Options } from './options';

/** Where to point a browser. "Every address" is not one that a pupil can type, so this lists the real ones. */
export function tellAddresses({ address, port }: AddressInfo, base: string): string {
  const ofThisComputer = Object.values(networkInterfaces())
    .flatMap((entries = []) => entries)
    .filter(({ family }) => family === 'IPv4')
    .map((entry) => entry.address);
  const hosts = ['0.0.0.0', '::'].includes(address) ? ofThisComputer : [address];
  const links = hosts.map((host) => `http://${host.includes(':') ? `[${host}]` : host}:${port}${base}`);
  return `Last Stone is at ${links.join('\n           and at ')}\nPress Ctrl+C to stop.`;
}

export function tellListenError({ code, message }: NodeJS.ErrnoException, { host, port }: Options): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Choose another with --port, or use --port 0 for any free one.`;
    case 'EACCES':
      return `You are not allowed to use port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Check --host.`;
    default:
      return message;
  }
}
