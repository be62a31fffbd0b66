#!/usr/bin/env bash
# Installs the package in an empty folder and uses it as a stranger would.
# With no argument it packs the checkout. Otherwise give it what you would give `npm install`, such as a git URL.
set -euo pipefail
cd "$(dirname "$0")/../.."
checkout=$PWD
folder=$(mktemp -d)
trap 'kill ${server:-} 2>/dev/null || true; rm -rf "$folder"' EXIT

# A base path left over from a deploy must not reach the packed site.
export BASE_PATH=/left-over
package=${1:-$folder/$(npm pack --silent --pack-destination "$folder")}

cd "$folder"
echo '{ "type": "module" }' >package.json
npm install --no-audit --no-fund "$package"
test ! -e node_modules/astro
npx --no -- last-stone --help >/dev/null

cat >use.ts <<'END'
import { formatPosition, parsePosition, play, presets } from 'last-stone/engine';
import { legalPits } from 'last-stone/oware';
import { solve } from 'last-stone/solver';

const parsed = parsePosition('0.0.0.0.2.1.20-0.0.0.0.1.1.23-a');
if (!parsed.ok) throw new Error('The engine refused a good position.');
const { pit, exact } = solve(parsed.value, presets.standard);
if (!exact) throw new Error('The solver gave up on five stones.');
console.log(formatPosition(play(parsed.value, pit, presets.standard).position));
if (legalPits(parsed.value).length !== 2) throw new Error('Oware miscounted its moves.');
// @ts-expect-error If the types did not resolve, a seventh pit would pass.
export const seventh: typeof pit = 7;
END
tsc=("$checkout/node_modules/.bin/tsc" use.ts --strict --target es2022 --lib es2022,dom)
"${tsc[@]}" --module preserve --moduleResolution bundler --noEmit
"${tsc[@]}" --module nodenext
node use.js

mkfifo output
node_modules/.bin/last-stone --port 0 >output &
server=$!
exec 3<output
read -r -t 60 announcement <&3
node --input-type=module - "${announcement##* }" <<'END'
import assert from 'node:assert';

const get = (path) => fetch(new URL(path, process.argv[2]), { redirect: 'error' });
const lesson = await get('/learn/capture/');
assert.equal(lesson.status, 200);
const [, script] = (await lesson.text()).match(/component-url="([^"]+)"/);
for (const path of [script, '/sw.js']) assert.equal((await get(path)).status, 200, path);
assert.equal((await get('/no/such/page')).status, 404);
END
echo 'The package works.'
