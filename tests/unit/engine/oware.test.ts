import { describe, expect, test } from 'vitest';
import { OWARE_STEPS } from '../../../src/content/oware';
import { CELLS, formatPosition, leaderOf, parsePosition, startingPosition, totalStones } from '../../../src/engine';
import { legalPits, play, replay } from '../../../src/engine/oware';
import { applyEvent } from '../../../src/engine/oware/move';
import { choosePit } from '../../../src/engine/oware/opponent';
import { pick, seededRandom } from '../../../src/engine/random';
import { TASKS } from '../../../src/features/oware/tasks';
import { partOf } from '../../../src/i18n/catalogs';
import { formatOware, parseOware } from '../../../src/state/game/oware';
import { owareDrill } from '../../../src/tutor/oware';

const at = (text) => parsePosition(text).value;
const START = startingPosition(4);

test.each([
  ['a lap skips the start', '12.0.0.0.0.0.15-3.0.0.0.0.0.18-a', 1, '0.2.1.1.1.1.15-4.1.1.1.1.1.18-b'],
  ['a capture stops at a 4', '1.0.0.0.0.4.17-1.3.1.2.0.1.18-a', 6, '1.0.0.0.0.0.22-2.4.0.0.0.1.18-b'],
  ['it stops at the row’s end', '1.0.0.0.3.1.19-1.2.0.0.0.1.20-a', 5, '1.0.0.0.0.2.24-0.0.0.0.0.1.20-b'],
  ['a grand slam takes none', '1.0.0.0.0.2.21-1.2.0.0.0.0.21-a', 6, '1.0.0.0.0.0.21-2.3.0.0.0.0.21-b'],
  ['an empty row is fed', '1.0.3.0.2.0.21-0.0.0.0.0.0.21-a', 5, '1.0.3.0.0.1.21-1.0.0.0.0.0.21-b'],
  ['B cannot feed', '0.0.0.0.0.1.22-0.2.0.0.0.0.23-a', 6, '0.0.0.0.0.0.22-0.0.0.0.0.0.26-end'],
  ['25 ends it', '2.0.0.0.0.1.23-1.0.0.3.0.0.18-a', 6, '0.0.0.0.0.0.27-0.0.0.0.0.0.21-end'],
  ['24 each is a tie', '0.0.0.0.0.1.24-0.1.0.0.0.0.22-a', 6, '0.0.0.0.0.0.24-0.0.0.0.0.0.24-end'],
])('%s', (_, before, pit, after) => expect(formatPosition(play(at(before), pit).position)).toBe(after));

test('only a pit that reaches an empty row is legal', () => {
  const position = at('1.0.3.0.2.0.21-0.0.0.0.0.0.21-a');
  expect(legalPits(position)).toEqual([5]);
  expect(() => play(position, 3)).toThrow(RangeError);
});

test('a game ends when a position comes again, and each row goes to its owner', () => {
  const moves = replay(at('0.0.0.0.0.1.23-0.0.0.0.0.1.23-a'), [6, 6, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]);
  expect(moves.map(({ summary }) => summary.ending)).toEqual([...Array(11).fill(undefined), 'repetition']);
  expect(formatPosition(moves.at(-1).position)).toBe('0.0.0.0.0.0.24-0.0.0.0.0.0.24-end');
});

test('seeded games always end, keep 48 stones, and are told whole by their events', () => {
  const endings = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const [random, positions] = [seededRandom(seed), [START]];
    while (positions.at(-1).turn !== 'end' && positions.length < 1000) {
      const move = play(positions.at(-1), pick(legalPits(positions.at(-1)), random), positions.slice(-60));
      expect([totalStones(move.position.board), move.events.reduce(applyEvent, move.before)]).toEqual([
        48,
        move.position,
      ]);
      positions.push(move.position);
      endings.add(move.summary.ending);
    }
    expect(positions.at(-1).turn).toBe('end');
  }
  expect(endings).toEqual(new Set([undefined, 'enough', 'no-move', 'repetition']));
});

test('a bad call names its argument', () => {
  expect(() => play(START, 7)).toThrow(/^pit must be/);
  expect(() => play(START, 1, [{}])).toThrow(/^earlier\[0\]/);
  expect(() => legalPits(parsePosition('x'))).toThrow(TypeError);
  expect(() => replay(START, 'a1')).toThrow(/^pits must be a list/);
});

test.each(['easy', 'medium', 'hard'])('the %s opponent takes a win', (level) => {
  const start = at('2.0.1.0.3.1.22-3.2.0.1.0.0.13-a');
  expect(leaderOf(play(start, choosePit(start, [], level, 1)).position.board)).toBe('a');
  expect(play(start, choosePit(start, [], level, 1)).summary.ending).toBe('enough');
});

describe('the lesson', () => {
  const task = (id) => TASKS.find((each) => each.id === id);
  const judge = (each, cell) => owareDrill(each).answer(owareDrill(each).start, { cell });

  test('has whole boards, one right answer to each question, and short steps', () => {
    expect(new Set(TASKS.map(({ position }) => totalStones(position.board)))).toEqual(new Set([48]));
    const right = TASKS.filter(({ goal }) => goal).map((each) =>
      CELLS.filter((cell) => judge(each, cell).result === 'solved'),
    );
    expect(right).toEqual([[9], [4], [5], [3], [4], [4]]);
    const { stepTitles, stepLines } = partOf('en', 'family');
    for (const { id } of OWARE_STEPS)
      expect(`${stepTitles[id]} ${stepLines[id]}`.split(' ').length).toBeLessThanOrEqual(25);
  });

  test('shows what its words say', () => {
    const shown = (id) => play(task(id).position, task(id).pit).summary;
    expect(shown('twos-and-threes').captured).toBe(3);
    expect(shown('grand-slam').isGrandSlam).toBe(true);
  });

  test.each([
    ['oware-landing', 8, 'kalahSowing'],
    ['oware-landing', 6, 'kalahSowing'],
    ['oware-landing', 10, 'countAgain'],
    ['oware-lap', 1, 'kalahLap'],
    ['oware-capture', 0, 'kalahCapture'],
    ['oware-chain', 4, 'noCapture'],
    ['feeding', 2, 'mustFeed'],
  ])('in %s, cell %i is told as %s', (id, cell, miss) => expect(judge(task(id), cell).notes[0].saying).toBe(miss));
});

describe('a link', () => {
  test('is read as people paste it', () =>
    expect(formatOware(parseOware('?Opponent=HARD&amp;moves=A3, b2'))).toBe('opponent=hard&moves=a3.b2'));

  test.each([
    ['moves=a3.a4.b1', 'illegal', 1],
    ['moves=a3.swap', 'illegal', 1],
    ['moves=a3.x', 'unknown-move', 0],
    ['position=3.3.3.3.3.3.0-3.3.3.3.3.3.0-a', 'notOware', 0],
    ['opponent=rung-9&moves=a1', 'unknown-value', 1],
  ])('%s names its fault, and keeps what it can', (search, code, at) => {
    const { notice, ...match } = parseOware(search);
    expect([notice.error?.code ?? notice.code, match.at]).toEqual([code, at]);
  });
});
