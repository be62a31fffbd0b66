// Runs every `<name>.bench.ts` in this folder, or those named: `npm run bench -- solver ladder`.
// A section does its work as it is imported, and sets `process.exitCode` if it misses a target.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const SUFFIX = '.bench.ts';
const sections = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

const named = process.argv.slice(2).map((name) => name.toLowerCase());
const unknown = named.filter((name) => !sections.includes(name));
if (unknown.length > 0) {
  console.error(`No section is called ${unknown.join(' or ')}. The sections are: ${sections.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus()[0].model}`);
for (const section of named.length > 0 ? named : sections) {
  console.log(`\n${section}`);
  await import(`./${section}${SUFFIX}`);
}
