import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatLink, formatPosition, legalPits, newGame, parseLink, play, presets, replay } from '../../src/engine';
import { readPasted } from '../../src/components/paste/reading';
import { anyPosition, anyRules } from './support/games';
import { BOARD_STYLES, MOVE_STYLES, TURN_STYLES, WRAPPINGS } from './support/writing';

const START = '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a';
const MEANT = '2.3.0.1.4.5.7-4.3.2.5.1.6.5-a';
const standard = { game: newGame(presets.standard) };
const endOf = (game) => formatPosition(replay(game).position);

function boardsIn(text, setting = standard) {
  const read = readPasted(text, setting);
  expect(read.error, text).toBeUndefined();
  return { boards: read.value.readings.map(({ game }) => endOf(game)), isSure: read.value.isSure };
}

/** It is read right, or offered among at most five. */
function expectRead(text, meant, { isClear, setting } = {}) {
  const { boards, isSure } = boardsIn(text, setting);
  expect(boards, text).toContain(meant);
  expect(boards.length, text).toBeLessThanOrEqual(isSure || isClear ? 1 : 5);
  if (isClear) expect(isSure, text).toBe(true);
}

/** A legal game from `start`, by one choice for each move. */
function gameOf(rules, choices, start = newGame(rules).start) {
  let position = start;
  const actions = choices.flatMap((choice) => {
    const pits = legalPits(position, rules);
    if (pits.length === 0) return [];
    const action = { kind: 'sow', side: position.turn, pit: pits[choice % pits.length] };
    position = play(position, action.pit, rules).position;
    return action;
  });
  return { rules, start, actions };
}
const anyChoices = fc.array(fc.nat(59), { minLength: 1, maxLength: 45, size: 'max' });
const anyWrapping = fc.constantFrom(...WRAPPINGS);

describe('in every style', () => {
  // Counts from 1 to 6 could be moves as well, and a row may look like the numbers of its pits.
  const tricky = fc.record({
    board: fc.oneof(
      fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 14, maxLength: 14 }),
      fc.array(fc.nat(9), { minLength: 8, maxLength: 8 }).map((rest) => [1, 2, 3, 4, 5, 6, ...rest]),
    ),
    turn: fc.constantFrom('a', 'b'),
  });

  test.each(Object.entries(BOARD_STYLES))('a board, %s', (name, { write, isClear }) => {
    const turns = fc.constantFrom(...TURN_STYLES);
    fc.assert(
      fc.property(fc.oneof(anyPosition, tricky), turns, anyWrapping, fc.boolean(), (position, tellTurn, wrap, says) => {
        const isSaid = name !== 'notation' && (says || position.turn === 'b');
        const text = write(position) + (isSaid ? `\n${tellTurn(position.turn.toUpperCase())}` : '');
        const couldBeMoves = position.board.every((count) => count <= 13 && count > 0) && !/copied|notation/.test(name);
        expectRead(wrap(text), formatPosition(position), { isClear: isClear && !couldBeMoves });
      }),
      { numRuns: 120 },
    );
  });

  test.each(Object.entries(MOVE_STYLES))('a game, %s', (_, write) => {
    fc.assert(
      fc.property(anyRules, anyChoices, anyWrapping, (rules, choices, wrap) => {
        const game = gameOf(rules, choices);
        expectRead(wrap(write(game.actions)), endOf(game), { setting: { game: newGame(rules) } });
      }),
      { numRuns: 80 },
    );
  });

  test('a board, and then its moves', () => {
    const styles = [BOARD_STYLES, MOVE_STYLES].map((each) => fc.constantFrom(...Object.values(each)));
    fc.assert(
      fc.property(anyPosition, anyChoices, ...styles, ({ board }, choices, { write }, writeMoves) => {
        const game = gameOf(presets.standard, choices, { board, turn: 'a' });
        fc.pre(game.actions.length > 0);
        expectRead(`${write(game.start)}\nMoves: ${writeMoves(game.actions)}`, endOf(game));
      }),
      { numRuns: 400 },
    );
  });
});

test.each([
  ['| 6 | 1 | 5 | 2 | 3 | 4 |\n5 |   | 7\n| 2 | 3 | 0 | 1 | 4 | 5 |', MEANT],
  ['| 6 | 1 | 5 | 2 | 3 | 4 |\n5 |   | 7\n| 2 | 3 |   | 1 | 4 | 5 |', MEANT],
  ['A 2 3 0 1 4 5 7\nB 4 3 2 5 1 6 5\nB’s turn', MEANT.replace('a', 'b')],
  ["A=2 3 0 1 4 5 7\nB=4 3 2 5 1 6 5\nB's turn", MEANT.replace('a', 'b')],
  ['A: 2-3-0-1-4-5-7\nB: 4-3-2-5-1-6-5\nb', MEANT.replace('a', 'b')],
  [`Our game\n${MEANT}`, MEANT],
  [`\`\`\`\n${MEANT}\n\`\`\``, MEANT],
  [`Is ${MEANT} won, do you think?`, MEANT],
  ['2,3,0,1,4,5,7-4,3,2,5,1,6,5', MEANT],
  [' 2, 3,0,1,4,5, 7 / 4 3 2 5 1 6 5  B. ', MEANT.replace('a', 'b')],
  ['6 1 5 2 3 4\n5   7\n2 3 0 1 4 5\nhttps://example.org/play\nGame over', MEANT.replace('a', 'end')],
  ['4 4 4 4 4 4 0 4 4 4 4 4 4 0', START],
  ['4 4 4 4 4 4\n4 4 4 4 4 4', START],
  ['CF', '4.4.0.5.5.0.2-5.5.5.5.4.4.0-b'],
  ['3 6.', '4.4.0.5.5.0.2-5.5.5.5.4.4.0-b'],
  ['A3! A6 B2?', '4.4.0.5.5.0.2-5.0.6.6.5.5.1-b'],
  ['A: 3, 6\nB: 2', '4.4.0.5.5.0.2-5.0.6.6.5.5.1-b'],
  ['A: 3 and 6\nB: 2\nScore: A 2, B 1', '4.4.0.5.5.0.2-5.0.6.6.5.5.1-b'],
  ['Player 1, choose a pit: 3\nPlayer 1 chose pit 6\nPlayer 2, choose a pit: 2', '4.4.0.5.5.0.2-5.0.6.6.5.5.1-b'],
  ['Move 1: 3\nMove 2: 6', '4.4.0.5.5.0.2-5.5.5.5.4.4.0-b'],
  ['  6 1 5 2 3 4\n5             7\n  2 3 . 1 4 5', MEANT],
  ...[
    'Player 2, choose a pit (1-6):',
    'Player 2 move:',
    'Player 2, it’s your turn',
    'Player Two’s turn',
    'B next',
    'top player to move',
  ].map((prompt) => [`6 1 5 2 3 4\n5      7\n2 3 0 1 4 5\n${prompt}`, MEANT.replace('a', 'b')]),
  [`${START} 3 6 2`, '4.4.0.5.5.0.2-5.0.6.6.5.5.1-b'],
  ['6 1 5 2 3 4\n5   7\n2 3 0 1 4 5\nB3', '2.3.0.1.4.5.7-4.3.0.6.2.6.5-a'],
])('%j is read without asking', (text, meant) => expect(boardsIn(text)).toEqual({ boards: [meant], isSure: true }));

test.each([
  ['5 6 1 5 2 3 4\n2 3 0 1 4 5 7', ['listed', 'asSeen']],
  ['2-3-0-1-4-5-7-4-3-2-5-1-6-5', ['listed', 'fromStoreB', 'storesLast', 'asSeen', 'storesFirst']],
  ['3 6 2 1 4 5 1 2 6 3 4 1 5 2', ['moves', 'listed', 'fromStoreB', 'storesLast', 'asSeen']],
  ['3 6 2 1 4 5 1 2 6 3 4 1 5', ['moves']],
  ['A3 earns another turn, then A6 banks 1. B2 too.', ['moves']],
  ['I played A2 and landed in A6', ['moves']],
  ['A3 (extra turn A6)', ['moves']],
  ['25 - 23', ['moves']],
  ['bad', ['moves']],
  ['Mancala A: 7\nA: 2 3 0 1 4 5\nB: 6 1 5 2 3 4\nMancala B: 5', ['listed', 'asSeen']],
  ['A1-A5 B1-B5', ['moves']],
  ['6 1 5 2 3 4\n5    7\n2 3 0 1 4 5\nher turn', ['asSeen', 'asSeen']],
  [`${MEANT}\nI think A1 is best`, ['listed', 'listed']],
])('%j is offered as %j', (text, styles) => {
  const { readings, isSure } = readPasted(text, standard).value;
  expect([isSure, readings.map(({ style }) => style)]).toEqual([false, styles]);
});

test.each([
  '6 1 5 2 3 4\nYou: 7   Computer: 5\n2 3 0 1 4 5',
  '6 1 5 2 3 4\nScore 7-5\n2 3 0 1 4 5',
  '[2, 3, 0, 1, 4, 5]\n[7, 5]\n[4, 3, 2, 5, 1, 6]',
  'A: store 7, pits 2 3 0 1 4 5\nB: store 5, pits 4 3 2 5 1 6',
  'A: 7 | 2 3 0 1 4 5\nB: 5 | 4 3 2 5 1 6',
  '    6 1 5 2 3 4 | 7\n5 | 2 3 0 1 4 5',
  '[7,2,3,0,1,4,5,5,4,3,2,5,1,6]',
  '|    | 6 | 1 | 5 | 2 | 3 | 4 |  7 |\n|  5 | 2 | 3 | 0 | 1 | 4 | 5 |    |',
  'Me: 2 3 0 1 4 5 (7)\nYou: 4 3 2 5 1 6 (5)',
])('the board meant by %j is offered', (text) => expectRead(text, MEANT));

test('a bare move may begin a game or go on with the one in play', () => {
  expect(boardsIn('2', { game: parseLink('moves=a3.a6').value }).boards).toEqual([
    '4.0.5.5.5.5.0-4.4.4.4.4.4.0-b',
    '4.4.0.5.5.0.2-5.0.6.6.5.5.1-b',
  ]);
});

test('at a mirrored table a drawing may be mirrored too, unless it has labels', () => {
  const setting = { ...standard, isMirrored: true };
  expect(boardsIn('4 3 2 5 1 6\n7   5\n5 4 1 0 3 2', setting)).toMatchObject({ boards: [expect.any(String), MEANT] });
  expectRead(BOARD_STYLES.copied.write(parseLink(`position=${MEANT}`).value.start), MEANT, { isClear: true, setting });
});

test('moves start from the copied board, or else from the start, or else from where play has got to', () => {
  const from = (link, text) => formatLink(readPasted(text, { game: parseLink(link).value }).value.readings[0].game);
  expect(from(`position=${MEANT}`, 'A1')).toBe(`position=${MEANT}&rules=standard&moves=a1`);
  expect(from(`position=${MEANT}`, '3 6')).toBe(`position=${START}&rules=standard&moves=a3.a6`);
  expect(from('moves=a1', 'B1')).toBe('position=0.5.5.5.5.4.0-4.4.4.4.4.4.0-b&rules=standard&moves=b1');
  expect(from('', 'A3 A3 A1')).toBe(`position=${START}&rules=standard&moves=a3.a3.a1`);
});

describe('links, and what goes with a position', () => {
  const CLEAN = '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a';
  const clean = `position=${CLEAN}&rules=vying&moves=a1.b2`;
  const link = `https://example.org/referee/?${clean}`;
  const setting = { game: parseLink(`position=${CLEAN}&rules=vying&moves=a2`).value };

  test.each([
    clean,
    ` ${link}#top `,
    `Look at this: <${link}>. Thanks!`,
    `Who is right? ${link} I think it is me.`,
    `(${link}).`,
    link.replace('4.3.2', '4.3\r\n.2'),
    `https://example.com/url?q=${encodeURIComponent(link)}&sa=D`,
    `${CLEAN} A1, B2.`,
    '2 3 0 1 4 5 6\n4 3 2 5 4 3 6\n1. a1 2. b2',
    'A1 B2',
    `Hi,\r\n\r\n${link}\r\n\r\nSent from my iPhone`,
    `${link}\n \nA3 is better`,
    `${link}\nThanks, Red`,
    `${link.replace('4.3.2', '4.3\n.2')}\nThanks,\nRed`,
    `Look\n${clean}\nThanks, Red`,
    'A: 2 3 0 1 4 5 6\nB: 4 3 2 5 4 3 6\n1. a1 2. b2',
    'Player B: 4,3,2,5,4,3,6; Player A: 2,3,0,1,4,5,6. A moves. A1 B2',
    '1. a1 2. b2',
    '1 a1 2 b2',
    'a1b2',
  ])('%j reads first as the clean link', (text) => {
    expect(formatLink(readPasted(text, setting).value.readings[0].game)).toBe(clean);
  });

  test.each([
    ['https://example.org/referee/?utm_source=mail', 'no-position'],
    ['', 'no-position'],
    ['Hello there', 'no-position'],
    ['4 4 4 0 17', 'wrong-count'],
    ['3 3 3 3', 'neither'],
    ['CCCC', 'illegal-move'],
    ['4.4.4.4.4.4-4.4.4.4.4.4.0-a', 'wrong-count'],
    ['4.4.4.4.4.4-0.4.4.4.4.4.4.0-a', 'uneven-sides'],
    ['4 4 4 4 4\n0 4 4 4 4\n4 4 4 0', 'unknown-layout'],
    ['B6 B5 B4 B3 B2 B1\n6 1 5 2 3\n5 7\n2 3 0 1 4 5\nA1 A2 A3 A4 A5 A6', 'wrong-count'],
    [`${CLEAN} a1 a9`, 'unknown-move'],
    ['a1 c2', 'unknown-move'],
    [`${link}&stones=19`, 'unknown-value'],
    [`${link}\n&stones=19\nThanks`, 'unknown-value'],
    [`${link}\n.a9`, 'unknown-move'],
    ['A: 2 3 0 1 4 5 6\nA: 4 3 2 5 4 3 6', 'unknown-layout'],
    ['A: 2 3 0 1 4 5\nB: 6 4 3 2 5 4 3 6', 'unknown-layout'],
    ['A: 2 3 0 1 4 5 6\nB: -4 3 2 5 4 3 6', 'negative'],
    ['4 4 4.5 4 4 4 0 / 4 4 4 4 4 4 0', 'fraction'],
    ['0.0.0.0.0.0.0-1Ⴀ.0.0.0.0.0.0-a', 'unknown-layout'],
    ['4 4 x 4 4 4 0\n4 4 4 4 4 4 0', 'not-a-count'],
    ['99 4 4 4 4 4 0\n9 4 4 4 4 4 0', 'too-many-stones'],
    ['a1.'.repeat(2001), 'too-many-moves'],
    [`${link}&x=${'1'.repeat(1e6)}`, 'too-long'],
  ])('case %# is refused', (text, code) => expect(readPasted(text, setting).error?.code, text.slice(0, 99)).toBe(code));

  test.each(['B moves', 'b to move.', '\nPlayer B to play', 'Juega B', 'le toca a B'])('%j says who moves', (words) => {
    for (const rows of ['2 3 0 1 4 5 6 / 4 3 2 5 4 3 6', 'B: 4 3 2 5 4 3 6\nA: 2 3 0 1 4 5 6']) {
      expect(boardsIn(`${rows} ${words}`).boards[0]).toBe(CLEAN.replace('a', 'b'));
    }
  });
});
