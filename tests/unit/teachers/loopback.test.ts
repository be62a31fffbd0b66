import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';
import script from '../../../src/components/share/loopback.js?raw';

test.each([
  ...['127.0.0.1', '127.8.0.2', 'localhost', 'kalah.localhost', '[::1]', '0.0.0.0'].map((host) => [host, true]),
  ...['example.org', '192.168.1.20', 'localhost.example.org', '127.0.0.1.example.org'].map((host) => [host, false]),
])('%s is this computer alone: %s', (hostname, isLoopback) => {
  const toggleAttribute = vi.fn();
  runInNewContext(script, { location: { hostname }, document: { documentElement: { toggleAttribute } } });
  expect(toggleAttribute).toHaveBeenCalledWith('data-loopback', isLoopback);
});
