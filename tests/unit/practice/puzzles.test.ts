import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { PER_LEVEL, drawPuzzles, ratingOf } from '../../../scripts/puzzles/draw';
import { findExercise } from '../../../src/content/exercises';
import { LEVELS, THEMES, placeOf, themeOf } from '../../../src/content/puzzles';
import { catalog, puzzlesOf, sourcesOf } from '../../../src/content/puzzles/allPuzzles';
import { CELLS, formatPosition, legalMoves, marginOf, play, presets, totalStones } from '../../../src/engine';
import { solve } from '../../../src/engine/solver';
import { roundAt } from '../../../src/state/practice/opening';
import { drillFor, solvedAttempt } from '../../../src/tutor';
import { expectHoarding, expectStarving } from '../support/plans';

// What is right is worked out here from `play` and the solver, without the tutor or the script that drew the puzzles.
const rules = presets.standard;
const movesFrom = (position) => legalMoves(position, rules);
const mostTaken = (position) => Math.max(0, ...movesFrom(position).map((move) => move.summary.captured));
const endsOfTurn = (move) => (move.summary.extraTurn ? movesFrom(move.position).flatMap(endsOfTurn) : [move]);
const chainOf = (move) => (move.summary.extraTurn ? 1 + Math.max(...movesFrom(move.position).map(chainOf)) : 0);
const startsWhere = (position, isRight) =>
  movesFrom(position)
    .filter(isRight)
    .map((move) => move.summary.from);

function marginForA(position) {
  if (position.turn === 'end') return marginOf(position.board, 'a');
  const { margin, exact } = solve(position, rules);
  expect(exact).toBe(true);
  return position.turn === 'a' ? margin : -margin;
}

/** For each theme: checks what it promises, and returns the right first answers. */
const proofs = {
  landing: ({ position, goal }) => [play(position, goal.pit, rules).summary.last],
  capture({ position, level }) {
    const right = movesFrom(position).filter((move) => move.summary.captured > 0);
    for (const { events } of right) expect(events.some(({ kind }) => kind === 'skip')).toBe(level === 3);
    return right.map((move) => move.summary.from);
  },
  biggest({ position }) {
    expect(startsWhere(position, (move) => move.summary.captured > 0).length).toBeGreaterThan(1);
    return startsWhere(position, (move) => move.summary.captured === mostTaken(position));
  },
  'near-miss'({ position }) {
    const isNear = ({ summary }) => summary.held === 0 && ['nothing-facing', 'their-side'].includes(summary.landing);
    expect(movesFrom(position).some(isNear)).toBe(true);
    const right = startsWhere(position, (move) => endsOfTurn(move).some((end) => end.summary.captured > 0));
    return right.length > 0 ? right : ['none'];
  },
  chain({ position, level }) {
    const longest = Math.max(...movesFrom(position).map(chainOf));
    expect([[2], [3, 4], [5, 6, 7]][level - 1]).toContain(longest);
    return startsWhere(position, (move) => chainOf(move) === longest);
  },
  combination({ position }) {
    const now = mostTaken(position);
    expect(now).toBeGreaterThan(0);
    return startsWhere(position, (move) => endsOfTurn(move).some((end) => end.summary.captured > now));
  },
  defend({ position }) {
    expect(mostTaken({ ...position, turn: 'b' })).toBeGreaterThan(0);
    for (const end of movesFrom(position).flatMap(endsOfTurn)) {
      expect(end.position.turn).toBe('b');
      const canCaptureLater = movesFrom(end.position)
        .flatMap(endsOfTurn)
        .some((reply) => reply.summary.captured > 0);
      expect(canCaptureLater).toBe(mostTaken(end.position) > 0);
    }
    return startsWhere(position, (move) => endsOfTurn(move).some((end) => mostTaken(end.position) === 0));
  },
  endgame: ({ position }) => startsWhere(position, (move) => marginForA(move.position) > 0),
  hoard: expectHoarding,
  starve: expectStarving,
  avalanche({ position, level, rules: own }) {
    expect(own).toEqual(presets.avalanche);
    const lengthOf = (move) =>
      move.summary.extraTurn ? 1 + Math.max(...legalMoves(move.position, own).map(lengthOf)) : 0;
    const moves = legalMoves(position, own);
    const longest = Math.max(...moves.map(lengthOf));
    const right = moves.filter((move) => lengthOf(move) === longest);
    expect([[1], [2], [3, 4]][level - 1]).toContain(longest);
    expect(right[0].summary.relays).toBeGreaterThan(0);
    return right.map((move) => move.summary.from);
  },
};

/** Every way to go on answering, to the end. It also shows that an endgame's book has no gap. */
function canSolve(drill, attempt, answer) {
  const next = drill.answer(attempt, answer === 'none' ? { choice: 0 } : { cell: answer });
  if ('code' in next) return false;
  if (next.result !== 'open') return next.result === 'solved';
  return CELLS.filter((cell) => canSolve(drill, next, cell)).length > 0;
}

describe.each(THEMES)('%s', (theme) => {
  test.each(LEVELS)('level %i is true to its theme, is judged rightly, and does not reward a guess', (level) => {
    const puzzles = puzzlesOf(theme).filter((puzzle) => puzzle.level === level);
    expect(puzzles).toHaveLength(PER_LEVEL);

    const answers = puzzles.map((puzzle) => {
      const { id, position } = puzzle;
      expect([totalStones(position.board), position.turn], id).toEqual([48, 'a']);
      expect(movesFrom(position).length, id).toBeGreaterThan(1);
      const right = proofs[theme](puzzle);
      expect(right, id).toHaveLength(1);

      const drill = drillFor(puzzle);
      const tries = drill.choices.length > 0 ? [...CELLS, 'none'] : CELLS;
      expect(
        tries.filter((answer) => canSolve(drill, drill.start, answer)),
        id,
      ).toEqual(right);
      expect(solvedAttempt(drill).result, id).toBe('solved');
      return right[0];
    });

    const shareOf = (answer) => answers.filter((other) => other === answer).length / answers.length;
    expect(Math.max(...CELLS.map(shareOf))).toBeLessThan(1 / 4);
    expect(shareOf('none')).toBe(theme === 'near-miss' ? 1 / 2 : 0);
  });

  test('each id names its theme and place, and each level is the measured one', () => {
    for (const level of LEVELS) {
      for (const [index, source] of sourcesOf(theme)
        .filter((other) => other.level === level)
        .entries()) {
        expect([themeOf(source.id), placeOf(source.id)]).toEqual([theme, { level, number: index + 1 }]);
        expect(ratingOf(theme, source)?.level, source.id).toBe(level);
      }
    }
  });
});

test('no position comes twice', () => {
  const positions = THEMES.flatMap(puzzlesOf).map(({ position }) => formatPosition(position));
  expect(new Set(positions).size).toBe(positions.length);
});

test('the first capture puzzle is the lesson’s own', () => {
  expect(puzzlesOf('capture')[0]).toMatchObject(findExercise('capture-puzzle'));
});

test('a released puzzle never changes, since links and worksheets name it', () => {
  const checksum = (themes) =>
    createHash('sha256')
      .update(JSON.stringify(themes.map((theme) => sourcesOf(theme).slice(0, 90))))
      .digest('hex')
      .slice(0, 16);
  expect([THEMES.slice(0, 8), THEMES.slice(8, 11)].map(checksum)).toEqual(['5c4e6b6583631736', '3166890ddaf7627d']);
});

test('the script adds nothing to a full theme, and tops up a short one the same way each time', () => {
  for (const theme of THEMES) expect(drawPuzzles(theme, sourcesOf(theme), new Set())).toEqual([]);
  const short = sourcesOf('landing').filter(({ id }) => id !== 'w230');
  const draw = () => drawPuzzles('landing', short, new Set(short.map(({ position }) => position)));
  expect(draw()).toMatchObject([{ id: 'w230', level: 2 }]);
  expect(draw()).toEqual(draw());
});

test.each([
  ['c207', 'c207'],
  [' C207. ', 'c207'],
  ['Capture Puzzle', 'capture-puzzle'],
  ['c101', undefined],
  ['c299', undefined],
  ['z101', undefined],
  ['constructor', undefined],
])('the id %j finds %s', (text, id) => {
  expect(roundAt(`puzzle=${encodeURIComponent(text)}`, catalog).ids[0]).toBe(id);
});
