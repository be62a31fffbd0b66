import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CORRECTIONS, corrected } from '../../../src/components/paste/corrections';
import { guessBoard } from '../../../src/components/paste/lines';
import { readPasted } from '../../../src/components/paste/readPasted';
import { formatLink, formatPosition, legalPits, newGame, parseLink, play, presets, replay } from '../../../src/engine';
import { anyPosition, anyRules, positionOf } from '../support/games';
import { BOARD_STYLES, MOVE_STYLES, OWN_STYLES, STRAYS, TURN_STYLES, WRAPPINGS } from '../support/writing';

const standard = newGame(presets.standard);
const START = '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a';
const P = '2.0.7.1.6.3.9-5.1.0.4.2.3.5-a';
const AFTER_A4 = '2.0.7.0.7.3.9-5.1.0.4.2.3.5-b';
const ROWS = '3 2 4 0 1 5\n2 0 7 1 6 3';
const endOf = (game) => formatPosition(replay(game).position);

/** The game that Yes would open, with some lines switched off. */
function offered(text, game = standard, off = []) {
  const pasted = readPasted(text, game);
  expect(pasted.error, text).toBeUndefined();
  if (pasted.kind === 'game') return pasted.game;
  const { board } = guessBoard(pasted.lines.filter((line) => !off.includes(line.text)));
  return { rules: game.rules, start: { board, turn: pasted.turn }, actions: pasted.moves };
}

/** The changelog lists these. */
// prettier-ignore
const NEED_THE_PAD = [
  'console, with blank pits', 'rows as seen', 'rows as seen, on one line', 'rows headed B and A', 'upright, numbered',
  'bare, as seen', 'array from B’s store', 'array with the stores last', 'two arrays, stores first', 'json',
  'json, by numbered hollow', 'stores before named pits', 'stores across the corners',
];

describe.each(Object.entries(BOARD_STYLES))('a board, %s,', (name, write) => {
  test.skipIf(name === 'console, with blank pits')('is never refused, whatever stands around it', () => {
    const any = (options) => fc.constantFrom(...options);
    fc.assert(
      fc.property(
        anyPosition,
        any(WRAPPINGS),
        any(STRAYS),
        any(STRAYS),
        any(TURN_STYLES),
        (position, wrap, over, under, tell) => {
          const text = wrap([over, write(position), tell(position.turn.toUpperCase()), under].join('\n'));
          const isOwn = OWN_STYLES.includes(name);
          expect(readPasted(text, standard).kind, text).toBe(isOwn ? 'game' : 'board');
          expect(offered(text).start, text).toMatchObject(isOwn ? position : { turn: position.turn });
        },
      ),
      { numRuns: 20 },
    );
  });

  test.skipIf(NEED_THE_PAD.includes(name))('is read, or is put right by the corrections', () => {
    const meant = { board: [2, 0, 7, 1, 6, 3, 9, 5, 11, 8, 4, 10, 12, 13], turn: 'a' };
    const onceMore = (all) => all.flatMap((start) => [start, ...CORRECTIONS.map((each) => corrected(start, each))]);
    const within = [1, 2, 3, 4].reduce(onceMore, [offered(write(meant)).start]);
    expect(within.map(formatPosition)).toContain(formatPosition(meant));
  });
});

test.each([
  ...['I have 9, he has 5', 'Dad 5, me 9', '5 and 9', '5 9', 'my store: 9\nhis: 5'].map((line) => `${ROWS}\n${line}`),
  ROWS.replace('\n', '\n[5]-----[9]\n'),
  `5 9\n${ROWS}`,
  `YOUR MOVE? 5\n${ROWS.replace('\n', '\n5    9\n')}\n19:41\nRound 2 of 3`,
  `6 5 4 3 2 1\n${ROWS}\n1 2 3 4 5 6\n5 - 9`,
  '5 | 3 2 4 0 1 5\n2 0 7 1 6 3 | 9',
  'Player A: 2,0,7,1,6,3,9; Player B: 5,1,0,4,2,3,5.',
  '\t3\t2\t4\t0\t1\t5\r\n5\t\t9\r\n\t2\t0\t7\t1\t6\t3\r\n',
  '324015\n5 9\n207163'.replace(/\d/g, '$&\ufe0f\u20e3'),
])('%j is offered as it was meant', (text) => {
  expect([readPasted(text, standard).kind, endOf(offered(text))]).toEqual(['board', P]);
});

test('a line that is switched off gives way to the next', () => {
  const text = `${ROWS}\ngame 2 of 3\n5 9`;
  expect([endOf(offered(text)), endOf(offered(text, standard, ['game 2 of 3']))]).toEqual([
    expect.not.stringMatching(P),
    P,
  ]);
});

test('twelve counts are a board before they are moves', () => {
  const pasted = readPasted('3 6 2 1 4 5 1 2 3 3 6 1', standard);
  expect([pasted.kind, pasted.asMoves?.actions.length]).toEqual(['board', 12]);
  expect(endOf(offered('4 4 4 4 4 4\n4 4 4 4 4 4'))).toBe(START);
});

const link = `https://example.org/referee/?position=${P}&rules=standard`;
const COPIED = `${BOARD_STYLES.copied(positionOf(P))}\nA to move`;

test.each([
  [`${COPIED}\n${link}&mirror=true\nThanks`, P],
  [`${COPIED}\nA4`, AFTER_A4],
  [`${link}\n\nA4`, AFTER_A4],
  ...['5-3', 'A: 5, B: 3', 'A3?', 'A3, A5?', '19.41', 'I think A1 is best', '4'].map((line) => [`${link}\n${line}`, P]),
  [`${link} A3, A5?`, P],
  [`${COPIED}\nhttps://example.org/referee/?position=${START}`, START],
  [`Is ${P} won, do you think?`, P],
  [`\`\`\`\n${P}\n\`\`\``, P],
  [`${P.slice(0, -2)}\nB’s turn`, P.replace('a', 'b')],
])('the site’s own %j opens at once', (text, meant) => {
  const { kind, game } = readPasted(text, standard);
  expect([kind, endOf(game)]).toEqual(['game', meant]);
});

/** A legal game, by one choice for each move. */
function gameOf(rules, choices) {
  let position = newGame(rules).start;
  const actions = choices.flatMap((choice) => {
    const pits = legalPits(position, rules);
    if (pits.length === 0) return [];
    const action = { kind: 'sow', side: position.turn, pit: pits[choice % pits.length] };
    position = play(position, action.pit, rules).position;
    return action;
  });
  return { ...newGame(rules), actions };
}

test.each(Object.entries(MOVE_STYLES))('a game, %s', (_, write) => {
  fc.assert(
    fc.property(anyRules, fc.array(fc.nat(59), { minLength: 1, maxLength: 45, size: 'max' }), (rules, choices) => {
      const game = gameOf(rules, choices);
      const pasted = readPasted(write(game.actions), newGame(rules));
      expect(pasted.game ?? pasted.asMoves, write(game.actions)).toEqual(game);
    }),
    { numRuns: 40 },
  );
});

test('moves start from the copied board, or else from the start, or else from where play has got to', () => {
  const from = (search, text) => formatLink(offered(text, parseLink(search).value));
  expect(from(`position=${P}`, 'A1')).toBe(`position=${P}&rules=standard&moves=a1`);
  expect(from(`position=${P}`, '2')).toBe(`position=${START}&rules=standard&moves=a2`);
  expect(from('moves=a1', 'B1')).toBe(`position=${START}&rules=standard&moves=a1.b1`);
  expect(from('', 'A3 A3 A1')).toBe(`position=${START}&rules=standard&moves=a3.a3.a1`);
});

describe('links, and what goes with a position', () => {
  const CLEAN = '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a';
  const clean = `position=${CLEAN}&rules=vying&moves=a1.b2`;
  const whole = `https://example.org/referee/?${clean}`;
  const game = parseLink(`position=${CLEAN}&rules=vying&moves=a2`).value;

  test.each([
    clean,
    ` ${whole}#top `,
    `Look at this: <${whole}>. Thanks!`,
    `(${whole}).`,
    whole.replace('4.3.2', '4.3\r\n.2'),
    `https://example.com/url?q=${encodeURIComponent(whole)}&sa=D`,
    `${CLEAN} A1, B2.`,
    '2 3 0 1 4 5 6\n4 3 2 5 4 3 6\n1. a1 2. b2',
    `Hi,\r\n\r\n${whole}\r\n\r\nSent from my iPhone`,
    `${whole}\n \nA3 is better`,
    '1 a1 2 b2',
    'a1b2',
  ])('%j reads as the clean link', (text) => expect(formatLink(offered(text, game))).toBe(clean));

  test.each([
    ['https://example.org/referee/?utm_source=mail', 'no-position'],
    ['', 'no-position'],
    ['Hello there', 'no-position'],
    ['4 4 4 0 17', 'wrong-count'],
    ['4.4.4.4.4.4-4.4.4.4.4.4.0-a', 'wrong-count'],
    ['A3 A6 B7', 'unknown-move'],
    [`${whole}&stones=19`, 'unknown-value'],
    ['99.4.4.4.4.4.0-9.4.4.4.4.4.0', 'too-many-stones'],
    ['a1.'.repeat(2001), 'too-many-moves'],
    ['a1\n'.repeat(2001), 'too-many-moves'],
    [`${whole}&x=${'1'.repeat(1e6)}`, 'too-long'],
  ])('case %# is refused', (text, code) => expect(readPasted(text, game).error?.code, text.slice(0, 99)).toBe(code));
});
