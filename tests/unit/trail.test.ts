import { expect, test } from 'vitest';
import { LESSONS, isBonus, isRace, stepsOf } from '../../src/content/exercises';
import { TRAIL } from '../../src/content/trail';
import { LADDER } from '../../src/engine/ladder';
import { wayOn } from '../../src/features/home/wayOn';
import { starsFor, starsWith } from '../../src/state/exercise/progress';

const CORE = ['setup', 'one-turn', 'extra-turn', 'capture', 'endgame', 'first-game'];

const routeFor = (done, place, isInGame = false) =>
  wayOn({ standings: new Map(TRAIL.map((stop) => [stop, { isDone: done.includes(stop) }])), place, isInGame })?.route;

test('the trail has every lesson and opponent once', () => {
  expect([...TRAIL].sort()).toEqual([...LESSONS, ...LADDER].sort());
});

test('a race comes within 13 steps, and the first game within 27', () => {
  const stepsBefore = (stop) =>
    TRAIL.slice(0, TRAIL.indexOf(stop))
      .filter((each) => !isRace(each))
      .flatMap(stepsOf)
      .filter((step) => !isBonus(step)).length;
  expect(stepsBefore('first-race')).toBeLessThanOrEqual(13);
  expect(stepsBefore('first-game')).toBeLessThanOrEqual(27);
});

test.each([
  ['a new reader', [], undefined, '/learn/setup/'],
  ['a step that was left', [], { stop: 'one-turn', step: 'your-store' }, '/learn/one-turn/#your-store'],
  ['a later lesson that was left', CORE, { stop: 'variants', step: 'endings' }, '/learn/variants/#endings'],
  ['a lesson that was skipped through', [], { stop: 'one-turn', step: 'recap' }, '/learn/first-race/'],
  ['a first game, won or lost', CORE, { stop: 'first-game', step: 'recap' }, '/learn/variants/'],
  [
    'the sixth lesson, with Chick unbeaten',
    CORE,
    { stop: 'variants', step: 'recap' },
    '/play/?opponent=rung-1&resume=true',
  ],
  [
    'the sixth lesson, with Chick beaten',
    ['rung-1'],
    { stop: 'variants', step: 'recap' },
    '/play/?opponent=rung-2&resume=true',
  ],
  ['a loss', [...CORE, 'rung-1'], { stop: 'rung-2' }, '/play/?opponent=rung-2&resume=true'],
  ['a win', [...CORE, 'rung-2'], { stop: 'rung-2' }, '/learn/strategy/'],
  ['an earlier release, midway', CORE.slice(0, 3), undefined, '/learn/second-race/'],
  ['an earlier release, past the races', CORE.slice(0, 4), undefined, '/learn/endgame/'],
  ['an earlier release, up the ladder', [...CORE, 'rung-4'], undefined, '/learn/hoarding/'],
  ['a stop of a later release', [], { stop: 'unknown', step: 'step' }, '/learn/setup/'],
  ['the whole trail', TRAIL, { stop: 'rung-8' }, undefined],
])('Continue, for %s', (_, done, place, route) => expect(routeFor(done, place)).toBe(route));

test('Continue returns to a game that is not over, against anyone', () => {
  expect(routeFor(TRAIL, { stop: 'far' }, true)).toBe('/play/?opponent=far&resume=true');
});

test('no stars fell when steps became bonus steps', () => {
  for (let each = 0; each < 4 ** 6; each++) {
    const grades = [...each.toString(4).padStart(6, '0')].map(Number);
    expect(starsWith(grades.slice(0, 4), grades.slice(4))).toBeGreaterThanOrEqual(starsFor(grades));
  }
});
