// The "Beat your friends" lessons: each answer is proved, and each board shows what its words say.
import { expect, test } from 'vitest';
import { LESSONS, exercisesOf, findExercise, findShow } from '../../src/content/exercises';
import { labelOf, legalMoves, pitOf, play, presets, stonesInRow } from '../../src/engine';
import { valueMoves } from '../../src/engine/solver';
import { drillFor, solvedAttempt } from '../../src/tutor';
import { outcome } from './support/exercises';
import { expectHoarding, expectStarving } from './support/plans';

const TRACK = ['openings', 'hoarding', 'starving', 'traps', 'avalanche'];
const rules = presets.standard;
const each = (...lessons) => lessons.flatMap(exercisesOf).map((exercise) => [exercise.id, exercise]);
const lineOf = (id) => solvedAttempt(drillFor(findExercise(id))).line;
const shown = (id) => play(findShow(id).position, findShow(id).pits[0], findShow(id).rules[0]);
const threatsAfter = ({ position }) =>
  legalMoves({ ...position, turn: 'a' }, rules).filter(({ summary }) => summary.captured > 2);

test('the track follows `strategy`, with five or more exercises to a lesson', () => {
  expect(LESSONS.slice(LESSONS.indexOf('strategy') + 1)).toEqual(TRACK);
  for (const lesson of TRACK) expect(exercisesOf(lesson).length, lesson).toBeGreaterThanOrEqual(5);
});

test.each(each('openings', 'traps').filter(([, { goal }]) => goal.kind !== 'twoThreats'))(
  '%s passes the solver’s best first moves, and no other',
  (_, exercise) => {
    const values = valueMoves(exercise.position, rules);
    const best = Math.max(...values.map(({ margin }) => margin));
    const drill = drillFor(exercise);
    const passes = legalMoves(exercise.position, rules).map(
      ({ summary }) => drill.answer(drill.start, { cell: summary.from }).result !== 'missed',
    );
    expect(passes).toEqual(values.map(({ margin, exact }) => exact && margin === best));
  },
);

test.each([
  ['best-first-turn', 'A3 A6'],
  ['reply-to-a1', 'B3 B6'],
  ['reply-to-a4', 'B3 B5'],
  ['reply-to-a5', 'B3 B2 B4'],
  ['reply-to-a6', 'B2 B5'],
  ['reply-to-the-best', 'B2 B1'],
])('the turn of %s is %s', (id, pits) =>
  expect(
    lineOf(id)
      .map(({ summary }) => labelOf(summary.from))
      .join(' '),
  ).toBe(pits),
);

test('a second move that is not the best is a miss, with its cost', () => {
  expect(outcome(findExercise('best-first-turn'), 'A3', 'A5')).toBe('missed notQuite winAtBest betterBy');
});

test.each(each('hoarding'))('%s is won by hoarding', (_, exercise) => expectHoarding(exercise));
test.each(each('starving'))('%s is won by starving', (_, exercise) => expectStarving(exercise));

test('each trap is the one that its words name', () => {
  const goesRound = ({ events }) => events.some(({ kind }) => kind === 'skip');
  for (const move of [shown('from-behind'), lineOf('come-around')[0]])
    expect(goesRound(move) && move.summary.captured > 5).toBe(true);
  expect(lineOf('full-lap-trap')[0].summary).toMatchObject({ sown: 13, landing: 'capture' });
  const coming = legalMoves({ ...findExercise('see-it-coming').position, turn: 'b' }, rules);
  expect(coming.filter(({ summary }) => summary.captured > 0).map(goesRound)).toEqual([true]);

  const { position } = findExercise('refuse-the-bait');
  const bait = legalMoves(position, rules).find(({ summary }) => summary.captured > 0);
  expect(Math.max(...legalMoves(bait.position, rules).map(({ summary }) => summary.captured))).toBeGreaterThan(
    bait.summary.captured,
  );
  expect(valueMoves(position, rules).find(({ pit }) => pit === pitOf(bait.summary.from)).margin).toBeLessThan(0);

  for (const move of [shown('two-threats'), lineOf('make-two-threats')[0], lineOf('two-threats-around')[0]])
    expect(new Set(threatsAfter(move).map(({ summary }) => summary.last)).size).toBe(2);
});

test('the moves that are shown do what is said of them', () => {
  expect(shown('free-stone').summary.extraTurn).toBe(true);
  expect(shown('open-the-corner').position.board.slice(5, 7)).toEqual([0, 2]);
  for (const id of ['keep-it-home', 'spare-move', 'one-step-at-a-time'])
    expect(stonesInRow(shown(id).position.board, 'a')).toBe(stonesInRow(shown(id).before.board, 'a'));
  expect(shown('the-payoff').summary.ending.sweep).toMatchObject({ to: 'a', count: 13 });
  expect(shown('relay').summary.relays).toBe(1);
});

test('the avalanche exercises have more and more to follow', () => {
  const relays = exercisesOf('avalanche').map(({ id }) => lineOf(id).map(({ summary }) => summary.relays));
  expect(relays.map(([first]) => first)).toEqual([1, 2, 1, 1, 1]);
  expect(relays.map(({ length }) => length)).toEqual([1, 1, 1, 2, expect.toSatisfy((length) => length > 2)]);
});

test.each(['make-two-threats', 'two-threats-around'])('%s passes every move that makes two threats', (id) => {
  const drill = drillFor(findExercise(id));
  for (const move of legalMoves(drill.start.position, rules)) {
    const piles = new Set(threatsAfter(move).map(({ summary }) => summary.last));
    expect(drill.answer(drill.start, { cell: move.summary.from }).result).toBe(piles.size > 1 ? 'solved' : 'missed');
  }
});
