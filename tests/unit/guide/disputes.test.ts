import { expect, test } from 'vitest';
import {
  LANDINGS,
  casesOf,
  dissentFrom,
  gameOfCase,
  landings,
  moveOfCase,
  rulingOn,
} from '../../../src/content/disputes';
import { SWITCHES, facing, isPitOf, otherSide, replay, stonesInRow, switches, totalStones } from '../../../src/engine';

const EVERY_RULES = SWITCHES.reduce(
  (all, name) => all.flatMap((rules) => switches[name].map((value) => ({ ...rules, [name]: value }))),
  [{}],
);

/** What the reader said, as facts about the first handful. */
const SAID = {
  store: ({ last }) => last === 6,
  'mine-facing-stones': ({ last, board }) => isPitOf('a', last) && board[last] === 0 && board[facing(last)] > 0,
  'mine-facing-nothing': ({ last, board }) => isPitOf('a', last) && board[last] === 0 && board[facing(last)] === 0,
  stones: ({ last, board }) => last !== 6 && board[last] > 0,
  'theirs-facing-stones': ({ last, board }) => isPitOf('b', last) && board[last] === 0 && board[facing(last)] > 0,
  'theirs-facing-nothing': ({ last, board }) => isPitOf('b', last) && board[last] === 0 && board[facing(last)] === 0,
  'out-other-next': ({ last, board }) => stonesInRow(board, 'a') === 0 && last !== 6,
  'out-self-next': ({ last, board, rules }) =>
    stonesInRow(board, rules.end === 'no-move' ? 'b' : 'a') === 0 && last < 7,
};

/** What each ruling's sentence claims, read from the boards before and after. */
const turnOver = ({ turn, gain }) => turn === 'b' && gain === 0;
const CLAIMS = {
  again: ({ turn }) => turn === 'a',
  store: (facts) => turnOver(facts) && facts.rules.extra === 'none',
  capture: ({ turn, gain, faced }) => turn === 'b' && faced > 0 && gain === faced + 1,
  'only-theirs': ({ turn, gain, faced }) => turn === 'b' && faced > 0 && gain === faced,
  'lone-capture': ({ turn, gain }) => turn === 'b' && gain === 1,
  'nothing-facing': turnOver,
  'their-side': turnOver,
  'captures-off': (facts) => turnOver(facts) && facts.rules.capture === 'none',
  occupied: turnOver,
  'sow-on': ({ drops, sown }) => drops > sown,
  'play-on': ({ turn }) => turn === 'b',
  'over-owner': ({ turn, swept, out, left }) => turn === 'end' && swept[out] === 0 && swept[otherSide(out)] === left,
  'over-emptier': ({ turn, swept, out, left }) => turn === 'end' && swept[out] === left && swept[otherSide(out)] === 0,
  'over-uncounted': ({ turn, swept }) => turn === 'end' && swept.a + swept.b === 0,
};

function factsOf(id, rules) {
  const game = gameOfCase(id, rules);
  const { position, steps } = replay(game);
  const unswept = replay({ ...game, rules: { ...rules, leftovers: 'uncounted' } }).position.board;
  const from = game.actions[0].pit - 1;
  const sown = game.start.board[from];
  const last = from + sown;
  // As it stands just before the last stone falls.
  const board = game.start.board.map((count, cell) => (cell === from ? 0 : count + Number(cell > from && cell < last)));
  return {
    ...{ rules, board, last, sown, turn: position.turn },
    drops: steps[0].move.events.filter(({ kind }) => kind === 'drop').length,
    faced: last === 6 ? 0 : board[facing(last)],
    gain: position.board[6] - board[6] - Number(last === 6),
    swept: { a: position.board[6] - unswept[6], b: position.board[13] - unswept[13] },
    out: stonesInRow(unswept, 'a') === 0 ? 'a' : 'b',
    left: stonesInRow(unswept, 'a') + stonesInRow(unswept, 'b'),
  };
}

test.each(LANDINGS)('every branch from “%s” is ruled as the engine plays it, under every set of rules', (landing) => {
  const faults = EVERY_RULES.flatMap((rules) => {
    const offered = casesOf(landing, rules);
    const wrong = offered.filter((id) => {
      const facts = factsOf(id, rules);
      return !SAID[id](facts) || !CLAIMS[rulingOn(id, rules)](facts) || casesOf(id, rules).length !== 1;
    });
    // A question is skipped only where both of its answers get the same ruling.
    const skipped = landings[landing].filter(
      (id) => !offered.includes(id) && !CLAIMS[rulingOn(offered[0], rules)](factsOf(id, rules)),
    );
    return [...wrong, ...skipped].map((id) => `${id} ${JSON.stringify(rules)}`);
  });
  expect([faults.length, faults[0]]).toEqual([0, undefined]);
});

test.each([
  ['store', 'again', 'extra=none'],
  ['mine-facing-stones', 'capture', 'capture=none capture=only-theirs'],
  ['mine-facing-nothing', 'nothing-facing', 'capture=empty'],
  ['stones', 'occupied', 'sowing=relay'],
  ['theirs-facing-stones', 'their-side', 'capture=either-side'],
  ['out-other-next', 'over-owner', 'end=no-move leftovers=emptier leftovers=uncounted'],
])('under the standard rules %s is ruled %s, and %s says otherwise', (id, ruling, others) => {
  const [standard] = EVERY_RULES;
  expect(totalStones(moveOfCase(id, standard).before.board)).toBe(48);
  expect(rulingOn(id, standard)).toBe(ruling);
  expect(
    dissentFrom(id, standard)
      .map(({ name, rules }) => `${name}=${rules[name]}`)
      .join(' '),
  ).toBe(others);
});
