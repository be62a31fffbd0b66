import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalPits, marginOf, newGame, parseMoves, presets, replay, sideOf } from '../../../src/engine';
import { valueMoves } from '../../../src/engine/solver';
import { drillFor, solvedAttempt } from '../../../src/tutor';
import { findHighlight } from '../../../src/tutor/highlight';
import { balancesOf, turningPoints } from '../../../src/tutor/review';
import { anyRules, positionOf } from '../support/games';

const BOTH = ['first', 'second'] as const;
const valuationOf = (game, nodes = Infinity) =>
  replay(game).steps.map(({ move }) => (move ? valueMoves(move.before, game.rules, { nodes }) : []));

/** Plays on to the end, choosing by the numbers in `picks`. */
function playedOut(game, picks, swaps = false) {
  const { position, canSwap } = replay(game);
  const pits = legalPits(position, game.rules);
  if (pits.length === 0) return game;
  const pit = pits[picks[game.actions.length % picks.length] % pits.length];
  const action = canSwap && swaps ? { kind: 'swap' } : { kind: 'sow', side: position.turn, pit };
  return playedOut({ ...game, actions: [...game.actions, action] }, picks, swaps);
}

function gameFrom(text, moves) {
  const parsed = parseMoves(moves);
  return playedOut({ rules: presets.standard, start: positionOf(text), actions: parsed.ok ? parsed.value : [] }, [0]);
}

const anyPicks = fc.array(fc.nat(59), { minLength: 7, maxLength: 7 });

test.each([
  ['missedCapture', '0.0.1.0.0.4.18-1.2.4.0.0.1.18-a', 'a6.b1.a3', { kind: 'capture' }],
  ['missedCapture', '1.0.1.1.0.1.18-1.1.0.2.2.4.18-a', 'a3.b2.a6.a1', { kind: 'best', pits: [4, 6] }],
  ['allowedCapture', '0.4.1.0.0.0.18-0.4.1.1.0.4.18-a', 'a3.b4', { kind: 'defend' }],
  ['extraTurn', '0.4.0.0.2.0.18-0.1.1.0.1.4.18-a', 'a2.b3.a5.b2.a6', { kind: 'best', pits: [5] }],
  ['endgame', '0.0.0.1.1.2.18-2.0.1.0.1.1.18-a', 'a5.b1.a4.b6.b3.a6', { kind: 'best', pits: [4, 6] }],
  ['strategy', '0.0.0.2.0.4.18-4.4.0.0.1.0.18-a', 'a4.b1.a5.b2.b4.a6', { kind: 'best', pits: [6] }],
])('%s in %s', (theme, text, moves, goal) => {
  const game = gameFrom(text, moves);
  expect(turningPoints(game, valuationOf(game), ['first'])[0]).toMatchObject({ index: 0, theme, exercise: { goal } });
});

test('in an exact endgame, no move helps its own player, and the biggest slips are proved', () =>
  fc.assert(
    fc.property(anyRules, anyPicks, (rules, picks) => {
      const game = playedOut(newGame(rules, positionOf('1.0.2.0.2.1.18-2.0.1.3.0.1.17-a')), picks);
      const valuation = valuationOf(game);
      const balances = balancesOf(game, valuation, 'first');
      const losses = replay(game).steps.map(
        ({ person }, index) => (balances[index].margin - balances[index + 1].margin) * (person === 'first' ? 1 : -1),
      );
      expect(balances.every(({ exact }) => exact)).toBe(true);
      expect(Math.min(...losses)).toBeGreaterThanOrEqual(0);

      const points = turningPoints(game, valuation, BOTH);
      const { steps } = replay(game);
      const leads = steps.map(({ person }, index) => balances[index + 1].margin * (person === 'first' ? 1 : -1));
      expect(points).toHaveLength(Math.min(2, losses.filter((loss, index) => loss && leads[index] < 6).length));
      for (const { index, best, got, isProved } of points)
        expect([best - got, isProved, got < 6]).toEqual([losses[index], true, true]);
    }),
    { numRuns: 25 },
  ));

test('in any game, only an exact loss is called proved, and each retry can be solved but not by the move played', () =>
  fc.assert(
    fc.property(anyRules, anyPicks, fc.boolean(), fc.constantFrom(...BOTH), (rules, picks, swaps, reader) => {
      const game = playedOut(newGame(rules), picks, swaps);
      const valuation = valuationOf(game, 150);
      const { position, swapped, steps } = replay(game);
      const balances = balancesOf(game, valuation, reader);
      expect(balances).toHaveLength(steps.length + 1);
      expect(balances.at(-1)).toEqual({ margin: marginOf(position.board, sideOf(reader, swapped)), exact: true });
      expect(balances[0].exact).toBe(false);

      for (const { index, person, move, isProved, exercise } of turningPoints(game, valuation, [reader])) {
        expect(person).toBe(reader);
        expect(isProved).toBe(valuation[index].every(({ exact }) => exact));
        const drill = drillFor(exercise);
        expect(solvedAttempt(drill)?.result).toBe('solved');
        expect(drill.answer(drill.start, { cell: move.summary.from })).toMatchObject({ result: 'missed' });
      }
    }),
    { numRuns: 40 },
  ));

test('the bar after a proved move is exact, whatever the next search found', () => {
  const game = gameFrom('0.0.1.0.0.4.18-1.2.4.0.0.1.18-a', 'a6.b1.a3');
  const valuation = valuationOf(game).with(1, [{ pit: 1, margin: 99, exact: false }]);
  expect(balancesOf(game, valuation, 'first')[1]).toEqual({ margin: -7, exact: true });
});

test('a swap hands the opener’s lead to the second player, and the opening is never blamed', () => {
  const opening = parseMoves('a1.a6.swap');
  const game = playedOut({ ...newGame(presets.vying), actions: opening.ok ? opening.value : [] }, [0]);
  const valuation = valuationOf(game, 100);
  valuation[3] = valuation[3].map((value) => ({ ...value, margin: -8, exact: false }));
  const [start, , offered, taken] = balancesOf(game, valuation, 'second');
  expect([start.margin, offered.margin, taken.margin]).toEqual([8, 8, 8]);
  expect(turningPoints(game, valuation, BOTH).filter(({ index }) => index < 3)).toEqual([]);
});

test('the best move is one that the search would have made, and no such move captured more', () =>
  fc.assert(
    fc.asyncProperty(anyPicks, async (picks) => {
      const game = playedOut(newGame(presets.standard), picks);
      const valuation = valuationOf(game, 150);
      const sound = replay(game).steps.filter(({ person, move }, index) => {
        const margins = valuation[index].map(({ margin }) => margin);
        const { margin } = valuation[index].find(({ pit }) => pit === move.summary.from + 1) ?? {};
        return person === 'first' && margin === Math.max(...margins) && margin > Math.min(...margins);
      });
      fc.pre(sound.length > 0);
      const { move, count } = await findHighlight(game, ['first'], async (_, index) => valuation[index]);
      expect(sound.map((step) => step.move)).toContainEqual(move);
      expect(count).toBeGreaterThanOrEqual(Math.max(...sound.map((step) => step.move.summary.captured)));
    }),
    { numRuns: 20 },
  ));
