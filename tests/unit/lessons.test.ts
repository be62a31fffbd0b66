import { describe, expect, test } from 'vitest';
import { LESSONS, findExercise, findGame, findShow } from '../../src/content/exercises';
import { labelOf, leaderOf, legalMoves, play } from '../../src/engine';
import { pick, seededRandom } from '../../src/engine/random';
import { starsFor } from '../../src/state/exercise/progress';
import { FIRST_TRY, SHOWN, SOLVED, UNDONE } from '../../src/storage/records/lessons';
import { drillFor } from '../../src/tutor';
import { gentleMove, momentsIn, newChance } from '../../src/tutor/firstGame';
import { outcome } from './support/exercises';

test('the path leads to a first game, and the rest follows it', () => {
  expect(LESSONS.slice(0, 8).join(' ')).toBe(
    'setup one-turn first-race extra-turn second-race capture endgame first-game',
  );
});

test.each([
  ['sowing', { landing: 'occupied' }],
  ['your-store', { landing: 'their-side' }],
  ['their-store', { sown: 10, landing: 'occupied', last: 2 }],
  ['go-again', { extraTurn: true }],
  ['how-to-capture', { landing: 'capture' }],
  ['sweep', { ending: { out: 'a', sweep: { to: 'b' } } }],
  ['avalanche', { relays: expect.toSatisfy((count) => count > 0 && count < 4) }],
  ['predict', { extraTurn: true }],
  ['guard', { mover: 'b', taken: 7 }],
])('the board of %s shows what its words say', (id, summary) => {
  const { position, pits, rules } = findShow(id);
  expect(play(position, pits[0], rules[0]).summary).toMatchObject(summary);
});

test.each([
  ['empty-capture', ['A2'], 'missed noCapture lookForAnyEmptyPit'],
  ['thirteen-stones', ['A4'], 'missed notQuite skippedStartingPit'],
  ['find-your-store', ['show', 'mine'], 'solved right isYourStore'],
  ['find-facing-pit', ['show', 'B5'], 'solved right faces'],
  ['starting-board', ['show', 'A1'], 'open pitsToFill'],
])('%s answers %j with: %s', (id, words, said) => expect(outcome(findExercise(id), ...words)).toBe(said));

test('"Show me" spoils their count in the way that the lesson teaches', () => {
  expect(
    drillFor(findExercise('spoil-their-count'))
      .solution()
      .map(({ cell }) => labelOf(cell)),
  ).toEqual(['A6']);
});

test.each([
  [[FIRST_TRY, FIRST_TRY, UNDONE], 0],
  [[FIRST_TRY, FIRST_TRY, SHOWN], 1],
  [[FIRST_TRY, FIRST_TRY, SOLVED], 2],
  [[FIRST_TRY, FIRST_TRY, FIRST_TRY, SOLVED], 2],
  [[FIRST_TRY, FIRST_TRY, FIRST_TRY, FIRST_TRY, SOLVED], 3],
  [[FIRST_TRY, FIRST_TRY, FIRST_TRY, FIRST_TRY, SHOWN], 1],
])('the grades %j earn %i stars', (grades, stars) => expect(starsFor(grades)).toBe(stars));

describe('the first game', () => {
  const { start, rules } = findGame('first-game').first;

  /** The reader taps any pit, or what the coach suggests if they `listen`. */
  function gameOf(seed, listen) {
    const random = seededRandom(seed);
    const moves = [];
    for (let position = start; position.turn !== 'end'; position = moves.at(-1).position) {
      const met = momentsIn(moves, rules);
      const suggested = listen && moves.length > 0 ? newChance(position, rules, met) : undefined;
      moves.push(
        position.turn === 'b'
          ? gentleMove(position, rules, met)
          : (suggested ?? pick(legalMoves(position, rules), random)),
      );
    }
    return { moves, met: momentsIn(moves, rules).filter(Boolean), winner: leaderOf(moves.at(-1).position.board) };
  }

  const games = (listen) => Array.from({ length: 100 }, (_, seed) => gameOf(seed, listen));

  test('tells no rule twice, and always ends on the sweep', () => {
    for (const { met } of games(false)) {
      expect(met).toEqual([...new Set(met)]);
      expect(met.at(-1)).toBe('sweep');
    }
  });

  test('nearly always brings up all four for a reader who listens, and is short and kind', () => {
    const played = games(true);
    const taps = played.map(({ moves }) => moves.filter(({ summary }) => summary.mover === 'a').length);
    expect(played.filter(({ met }) => met.length === 4).length).toBeGreaterThanOrEqual(90);
    expect(played.filter(({ winner }) => winner === 'a').length).toBeGreaterThanOrEqual(75);
    expect(taps.reduce((sum, count) => sum + count) / taps.length).toBeLessThan(20);
  });
});
