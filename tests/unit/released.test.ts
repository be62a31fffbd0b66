// What a release has promised. The fixtures only ever grow: a failure here means that the product must change.
import { expect, test } from 'vitest';
import * as engine from '../../src/engine';
import * as oware from '../../src/engine/oware';
import * as solver from '../../src/engine/solver';
import released from '../released/exports.json';

test.each([
  ['engine', engine],
  ['solver', solver],
  ['oware', oware],
])('the %s keeps every released export', (name, exports) => {
  expect(Object.keys(exports)).toEqual(expect.arrayContaining(released[name]));
});
