import { CORRECTIONS, corrected } from '../../src/components/paste/corrections';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  formatMoves,
  parsePosition,
  formatLink,
  formatPosition,
  legalPits,
  newGame,
  parseLink,
  play,
  presets,
  replay,
} from '../../src/engine';
import { readPasted } from '../../src/components/paste/reading';
import { anyPosition, anyRules } from './support/games';
import { BOARD_STYLES, MOVE_STYLES, OWN_STYLES, STRAYS, TURN_STYLES, WRAPPINGS } from './support/writing';

const START = '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a';
const MEANT = '2.3.0.1.4.5.7-4.3.2.5.1.6.5-a';
const standard = { game: newGame(presets.standard) };
const endOf = (game) => formatPosition(replay(game).position);

function read(text, setting = standard) {
  const pasted = readPasted(text, setting);
  expect(pasted.error, text).toBeUndefined();
  return { ...pasted, boards: pasted.readings.map(({ game }) => endOf(game)) };
}

/** The board on offer after up to two corrections, and those behind "Another way". Who moves is not counted. */
function withinTwo(text, setting) {
  const [first, ...others] = read(text, setting).readings;
  const onceMore = (starts) => starts.flatMap((start) => [start, ...CORRECTIONS.map((name) => corrected(start, name))]);
  const starts = first.isOnlyMoves ? [first.game.start] : onceMore(onceMore([first.game.start]));
  const games = [...starts.map((start) => ({ ...first.game, start })), ...others.map(({ game }) => game)];
  return games.map((game) => withoutTurn(endOf(game)));
}

const withoutTurn = (position) => position.replace(/-(a|b|end)$/, '');
const expectInReach = (text, meant, setting) => expect(withinTwo(text, setting), text).toContain(withoutTurn(meant));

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

  const anyStray = fc.option(fc.constantFrom(...STRAYS), { nil: '', freq: 2 });
  const anyTurn = fc.option(fc.constantFrom(...TURN_STYLES), { nil: undefined, freq: 2 });

  test.each(Object.entries(BOARD_STYLES))('a board, %s, among stray lines', (name, write) => {
    const isOwn = OWN_STYLES.includes(name);
    fc.assert(
      fc.property(
        fc.oneof(anyPosition, tricky),
        anyTurn,
        anyWrapping,
        anyStray,
        anyStray,
        (position, tellTurn, wrap, over, under) => {
          const turn = name === 'notation' ? '' : tellTurn?.(position.turn.toUpperCase());
          const text = wrap([over, write(position), turn, under].filter(Boolean).join('\n'));
          const pasted = read(text);
          expect(pasted.isOwn, text).toBe(isOwn);
          if (isOwn) expect(pasted.boards.map(withoutTurn), text).toEqual([withoutTurn(formatPosition(position))]);
          else expectInReach(text, formatPosition(position));
          if (turn && !pasted.readings[0].isOnlyMoves)
            expect(pasted.readings[0].game.start.turn, text).toBe(position.turn);
        },
      ),
      { numRuns: 60 },
    );
  });

  test.each(Object.entries(MOVE_STYLES))('a game, %s', (name, write) => {
    fc.assert(
      fc.property(anyRules, anyChoices, anyWrapping, (rules, choices, wrap) => {
        const game = gameOf(rules, choices);
        const text = wrap(write(game.actions));
        const { boards, isOwn } = read(text, { game: newGame(rules) });
        expect(boards, text).toContain(endOf(game));
        if (name !== 'notation') expect(isOwn, text).toBe(false);
      }),
      { numRuns: 40 },
    );
  });

  test('a board, and then its moves', () => {
    const styles = [BOARD_STYLES, MOVE_STYLES].map((each) => fc.constantFrom(...Object.values(each)));
    fc.assert(
      fc.property(anyPosition, anyChoices, ...styles, ({ board }, choices, write, writeMoves) => {
        const game = gameOf(presets.standard, choices, { board, turn: 'a' });
        fc.pre(game.actions.length > 0 && write !== BOARD_STYLES['a mover’s mark beside a row']);
        expectInReach(`${write(game.start)}\nMoves: ${writeMoves(game.actions)}`, endOf(game));
      }),
      { numRuns: 400 },
    );
  });
});

const P = '2.0.7.1.6.3.9-5.1.0.4.2.3.5-a';
const DRAWN = '    3  2  4  0  1  5\n 5                    9\n    2  0  7  1  6  3';
const COPIED = `${BOARD_STYLES.copied(parsePosition(P).value)}\nA to move`;
const AFTER_A4 = '2.0.7.0.7.3.9-5.1.0.4.2.3.5-b';
const forB = (position) => position.replace('a', 'b');

test.each([
  [`${COPIED}\n19:41`, P, ['19:41']],
  [`${COPIED}\nhttps://example.org/referee/?position=${P}&rules=standard&mirror=true\nThanks`, P, ['Thanks']],
  [`${COPIED}\nA4`, AFTER_A4, []],
  ...['5-3', '3/4', 'A: 5, B: 3', 'A3?', '19.41'].map((line) => [
    `${COPIED}\nhttps://example.org/referee/?position=${P}&rules=standard\n${line}`,
    P,
    [line],
  ]),
  [`${COPIED.replace('A to', 'B to')}\nhttps://example.org/referee/?position=${P}`, P, ['B to move']],
  [`${P} stones=4`, P, ['stones=4']],
  [
    `${COPIED}\nhttps://example.org/referee/?position=${START}`,
    START,
    expect.arrayContaining([expect.stringMatching(/^B6/)]),
  ],
  [`https://example.org/referee/?position=${P}\n\nA4`, AFTER_A4, []],
  [`Is ${P} won, do you think?`, P, ['Is', 'won, do you think?']],
  [`${P}\nI think A1 is best`, P, ['I think A1 is best']],
  [`${P}\n4`, P, ['4']],
  [`\`\`\`\n${P}\n\`\`\``, P, []],
  [`${withoutTurn(P)}\nB’s turn`, forB(P), []],
  [`${START} 3 6 2`, '4.4.0.5.5.0.2-5.0.6.6.5.5.1-b', []],
  ['a3.a6', '4.4.0.5.5.0.2-5.5.5.5.4.4.0-b', []],
])('the site’s own %j opens at once', (text, meant, unused) => {
  const { boards, isOwn, readings } = read(text);
  expect([boards, isOwn, readings[0].unused]).toEqual([[meant], true, unused]);
});

test.each([
  [`${DRAWN}\nPlayer 1 plays hole 4`, AFTER_A4, []],
  [DRAWN.replace('5\n', '5  ▶ Player 2\n'), forB(P), []],
  [`${DRAWN}\nB goes next`, forB(P), []],
  [`${DRAWN}\nis it game over?`, P, ['is it game over?']],
  [`${DRAWN}\nI think A1 is best`, P, ['I think A1 is best']],
  [`${DRAWN}\nhttps://example.org/play\nGame over`, P.replace('a', 'end'), ['https://example.org/play']],
  [`YOUR MOVE? 5\n${DRAWN}`, P, ['YOUR MOVE? 5']],
  [DRAWN.replace('5           ', '5  U V W X Y'), P, ['U V W X Y']],
  ['my side: 2 0 7 1 6 3\nyour side: 5 1 0 4 2 3\nmy store: 9\nyour store: 5', P, []],
  ['top row: 3 2 4 0 1 5\nbottom row: 2 0 7 1 6 3\nleft store: 5\nright store: 9', P, []],
  [BOARD_STYLES['json, by numbered hollow'](parsePosition(P).value), P, []],
  [
    '2026-03-04, 5:10 p.m. - Ana: A3 A6\n2026-03-04, 5:11 p.m. - Red: B2 B1',
    endOf(parseLink('moves=a3.a6.b2.b1').value),
    ['2026-03-04, 5:10 p.m. - Ana:', '2026-03-04, 5:11 p.m. - Red:'],
  ],
])('%j is offered first as meant, with what was not used', (text, meant, unused) => {
  const { boards, isOwn, readings } = read(text);
  expect([boards[0], isOwn, readings[0].unused]).toEqual([meant, false, unused]);
});

test.each([
  ['| 6 | 1 | 5 | 2 | 3 | 4 |\n5 |   | 7\n| 2 | 3 | 0 | 1 | 4 | 5 |', MEANT],
  ['| 6 | 1 | 5 | 2 | 3 | 4 |\n5 |   | 7\n| 2 | 3 |   | 1 | 4 | 5 |', MEANT],
  ['A 2 3 0 1 4 5 7\nB 4 3 2 5 1 6 5\nB’s turn', forB(MEANT)],
  ["A=2 3 0 1 4 5 7\nB=4 3 2 5 1 6 5\nB's turn", forB(MEANT)],
  ['A: 2-3-0-1-4-5-7\nB: 4-3-2-5-1-6-5\nb', forB(MEANT)],
  ['2,3,0,1,4,5,7-4,3,2,5,1,6,5', MEANT],
  [' 2, 3,0,1,4,5, 7 / 4 3 2 5 1 6 5  B. ', forB(MEANT)],
  ['4 4 4 4 4 4 0 4 4 4 4 4 4 0', START],
  ['0 4 4 4 4 4 4\n4 4 4 4 4 4 0', START],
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
  ].map((prompt) => [`6 1 5 2 3 4\n5      7\n2 3 0 1 4 5\n${prompt}`, forB(MEANT)]),
  ['6 1 5 2 3 4\n5   7\n2 3 0 1 4 5\nB3', '2.3.0.1.4.5.7-4.3.0.6.2.6.5-a'],
])('%j is offered first as meant', (text, meant) => expect(read(text).boards[0]).toBe(meant));

test.each([
  '5 6 1 5 2 3 4\n2 3 0 1 4 5 7',
  '6 1 5 2 3 4\nScore 7-5\n2 3 0 1 4 5',
  '[2, 3, 0, 1, 4, 5]\n[7, 5]\n[4, 3, 2, 5, 1, 6]',
  'A: 7 | 2 3 0 1 4 5\nB: 5 | 4 3 2 5 1 6',
  '[7,2,3,0,1,4,5,5,4,3,2,5,1,6]',
  '|    | 6 | 1 | 5 | 2 | 3 | 4 |  7 |\n|  5 | 2 | 3 | 0 | 1 | 4 | 5 |    |',
  'Me: 2 3 0 1 4 5 (7)\nYou: 4 3 2 5 1 6 (5)',
  'Player B: 4,3,2,5,1,6,5; Player A: 2,3,0,1,4,5,7.',
  'Mancala A: 7\nA: 2 3 0 1 4 5\nB: 6 1 5 2 3 4\nMancala B: 5',
])('the board meant by %j is within two corrections', (text) => expectInReach(text, MEANT));

test.each([
  ['C F G', ['a3.a6.b1', 'a3.a6.b6']],
  ['A3 earns another turn, then A6 banks 1. B2 too.', ['a3.a6.b2']],
])('%j is offered as each of %j', (text, lists) => {
  expect(read(text).readings.map(({ game }) => formatMoves(game.actions))).toEqual(lists);
});

test('a bare move may begin a game or go on with the one in play', () => {
  expect(read('2', { game: parseLink('moves=a3.a6').value }).boards.slice(0, 2)).toEqual([
    '4.0.5.5.5.5.0-4.4.4.4.4.4.0-b',
    '4.4.0.5.5.0.2-5.0.6.6.5.5.1-b',
  ]);
});

test('at a mirrored table a drawing is taken to be mirrored too, unless it has labels', () => {
  const setting = { ...standard, isMirrored: true };
  expect(read('4 3 2 5 1 6\n7   5\n5 4 1 0 3 2', setting).boards[0]).toBe(MEANT);
  expect(read(COPIED, setting).boards).toEqual([P]);
});

test('moves start from the copied board, or else from the start, or else from where play has got to', () => {
  const from = (link, text) => formatLink(read(text, { game: parseLink(link).value }).readings[0].game);
  expect(from(`position=${MEANT}`, 'A1')).toBe(`position=${MEANT}&rules=standard&moves=a1`);
  expect(from(`position=${MEANT}`, '3 6')).toBe(`position=${START}&rules=standard&moves=a3.a6`);
  expect(from('moves=a1', 'B1')).toBe('position=0.5.5.5.5.4.0-4.4.4.4.4.4.0-b&rules=standard&moves=b1');
  expect(from('', 'A3 A3 A1')).toBe(`position=${START}&rules=standard&moves=a3.a3.a1`);
});

test('too few counts are refused, with the numbers that were found', () =>
  expect(readPasted('Store (3) 3 1 2 4 Store (6)\n2 5 1 4', standard)).toEqual({
    ok: false,
    error: { code: 'wrong-count', count: 10 },
    numbers: [...'3312462514'],
  }));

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
    'Player A: 2,3,0,1,4,5,6; Player B: 4,3,2,5,4,3,6. A moves. A1 B2',
    '1. a1 2. b2',
    '1 a1 2 b2',
    'a1b2',
  ])('%j reads first as the clean link', (text) => {
    expect(formatLink(readPasted(text, setting).readings[0].game)).toBe(clean);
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
    [`${link}&stones=19`, 'unknown-value'],
    [`${link}\n&stones=19\nThanks`, 'unknown-value'],
    [`${link}\n.a9`, 'unknown-move'],
    ['A: 2 3 0 1 4 5 6\nB: -4 3 2 5 4 3 6', 'negative'],
    ['4 4 4.5 4 4 4 0 / 4 4 4 4 4 4 0', 'fraction'],
    ['4 4 x 4 4 4 0\n4 4 4 4 4 4 0', 'wrong-count'],
    ['99 4 4 4 4 4 0\n9 4 4 4 4 4 0', 'too-many-stones'],
    ['a1.'.repeat(2001), 'too-many-moves'],
    [`${link}&x=${'1'.repeat(1e6)}`, 'too-long'],
  ])('case %# is refused', (text, code) => expect(readPasted(text, setting).error?.code, text.slice(0, 99)).toBe(code));

  test.each(['B moves', 'b to move.', '\nPlayer B to play', 'Juega B', 'le toca a B'])('%j says who moves', (words) => {
    for (const rows of ['2 3 0 1 4 5 6 / 4 3 2 5 4 3 6', 'A: 2 3 0 1 4 5 6\nB: 4 3 2 5 4 3 6']) {
      expect(read(`${rows} ${words}`).boards[0]).toBe(CLEAN.replace('a', 'b'));
    }
  });
});

test.each([
  ['3 → 6 → 2', endOf(parseLink('moves=a3.a6.b2').value)],
  ['3 6 2 thanks', endOf(parseLink('moves=a3.a6.b2').value)],
  [`${DRAWN}\n4`, AFTER_A4],
  ['pits=6 stones=4\nboard=[2,0,7,1,6,3,9,5,1,0,4,2,3,5]', P],
  ['324015\n5      9\n207163'.replace(/\d/g, '$&\ufe0f\u20e3'), P],
])('%j is asked about, and its meaning is in reach', (text, meant) => {
  expect(read(text).isOwn).toBe(false);
  expectInReach(text, meant);
});
