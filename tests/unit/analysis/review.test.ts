import fc from 'fast-check';
import { expect, test } from 'vitest';
import { marginOf, newGame, parseMoves, play, presets, replay, sideOf } from '../../../src/engine';
import { chooseAction, valueMoves } from '../../../src/engine/solver';
import { drillFor, solvedAttempt } from '../../../src/tutor';
import { findHighlight } from '../../../src/tutor/review/highlight';
import { momentsOf, valueGame } from '../../../src/tutor/review';
import { slipsIn } from '../../../src/tutor/review/slips';
import { turningPoints } from '../../../src/tutor/review/turningPoints';
import { balancesOf } from '../../../src/tutor/review/valuation';
import { LOCALES, wordsFor } from '../../../src/i18n';
import { tellReason } from '../../../src/narration/review';
import { anyRules, positionOf, playedOut } from '../support/games';
import { IS_FULL } from '../support/sample';

const BOTH = ['first', 'second'] as const;
const valuationOf = (game, nodes = Infinity) =>
  replay(game).steps.map(({ move }) => (move ? valueMoves(move.before, game.rules, { nodes }) : []));

/** Plays on to the end, choosing by the numbers in `picks`. */
function gameFrom(text, moves) {
  const parsed = parseMoves(moves);
  return playedOut({ rules: presets.standard, start: positionOf(text), actions: parsed.ok ? parsed.value : [] }, [0]);
}

const anyPicks = fc.array(fc.nat(59), { minLength: 7, maxLength: 7 });

const searchUnder =
  (rules, most = Infinity) =>
  async (position, nodes) =>
    valueMoves(position, rules, { nodes: Math.min(nodes, most) });

/** What a reason says of a line, counted again from its events. */
function counted(kind, line) {
  const { mover } = line[0].summary;
  const turns = [[]];
  for (const { events } of line) {
    turns.at(-1).push(...events);
    if (events.at(-1).kind === 'pass') turns.push([]);
  }
  const [own, reply = [], next = []] = turns;
  const of = (events, wanted) => events.filter((event) => event.kind === wanted);
  const captured = (events) => of(events, 'capture')[0]?.count ?? 0;
  const isTheirs = (cell) => cell % 7 < 6 && cell < 7 !== (mover === 'a');
  return {
    missedCapture: captured(own),
    laterCapture: captured(next),
    allowedCapture: captured(reply),
    missedExtraTurn: of(own, 'extra-turn').length,
    gaveExtraTurn: of(reply, 'extra-turn').length,
    fed: of(own, 'drop').filter(({ cell }) => isTheirs(cell)).length,
    wentOut: of(turns.flat(), 'sweep').find(({ row, to }) => row !== mover && to !== mover)?.count ?? 0,
  }[kind];
}

test.runIf(IS_FULL)(
  'over 100 games, the biggest loss is reviewed, each reason is in its lines, and two points in three have one',
  async () => {
    const rules = { ...presets.standard, stones: 2 };
    const points = [];
    for (let seed = 0; seed < 100; seed++) {
      let game = newGame(rules);
      while (replay(game).position.turn !== 'end')
        game = {
          ...game,
          actions: [
            ...game.actions,
            chooseAction(game, `rung-${1 + ((seed + (replay(game).position.turn === 'a' ? 0 : seed >> 2)) % 4)}`, {
              seed: seed * 99 + game.actions.length,
            }),
          ],
        };
      const search = searchUnder(rules, 100_000);
      const valuation = await valueGame(game, ['first'], search);
      const moments = await momentsOf(game, valuation, ['first'], search);
      const losses = replay(game).steps.map(({ person, action }, index) => {
        const values = valuation[index];
        const loss =
          Math.max(...values.map(({ margin }) => margin)) - values.find(({ pit }) => pit === action.pit).margin;
        return person === 'first' && values.every(({ exact }) => exact) ? loss : 0;
      });
      const indexes = moments.map(({ index }) => index);
      expect(indexes).toEqual([...new Set(indexes)].sort((one, other) => one - other));
      if (Math.max(...losses) >= 4) expect(indexes.map((index) => losses[index])).toContain(Math.max(...losses));
      points.push(...moments.filter((moment) => 'betterLine' in moment));
    }

    for (const point of points) {
      const { reason, move, playedLine, betterLine } = point;
      expect([playedLine[0], betterLine[0].before]).toEqual([move, move.before]);
      for (const line of [playedLine, betterLine])
        line
          .slice(1)
          .forEach((next, at) => expect(next).toEqual(play(line[at].position, (next.summary.from % 7) + 1, rules)));
      if (!reason) continue;
      expect([counted(reason.kind, playedLine), counted(reason.kind, betterLine)]).toEqual([
        reason.played,
        reason.better,
      ]);
      expect(reason.better > reason.played).toBe(
        ['missedCapture', 'laterCapture', 'missedExtraTurn'].includes(reason.kind),
      );
      for (const locale of LOCALES) {
        // Arabic spells out two, as the others do one.
        if (locale === 'ar' && [reason.played, reason.better].includes(2)) continue;
        const numbers = tellReason(wordsFor(locale), point).match(/\b\d+/g) ?? [1];
        expect(numbers.map(Number)).toEqual(
          [reason.played, reason.better].filter(Boolean).sort((one, other) => other - one),
        );
      }
    }
    expect(points.length).toBeGreaterThan(100);
    expect(points.filter(({ reason }) => reason).length / points.length).toBeGreaterThan(2 / 3);
    expect(new Set(points.map(({ reason }) => reason?.kind)).size).toBe(8);
  },
  60_000,
);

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

      const slips = slipsIn(game, valuation, BOTH);
      expect(Math.max(0, ...slips.map(({ best, got }) => best - got))).toBe(Math.max(0, ...losses));
      for (const { index, best, got, isProved } of slips) expect([best - got, isProved]).toEqual([losses[index], true]);
    }),
    { numRuns: 25 },
  ));

test('in any game, only an exact loss is called proved, and each retry can be solved but not by the move played', () =>
  fc.assert(
    fc.asyncProperty(
      anyRules,
      anyPicks,
      fc.boolean(),
      fc.constantFrom(...BOTH),
      async (rules, picks, swaps, reader) => {
        const game = playedOut(newGame(rules), picks, swaps);
        const valuation = valuationOf(game, 150);
        const { position, swapped, steps } = replay(game);
        const balances = balancesOf(game, valuation, reader);
        expect(balances).toHaveLength(steps.length + 1);
        expect(balances.at(-1)).toEqual({ margin: marginOf(position.board, sideOf(reader, swapped)), exact: true });
        expect(balances[0].exact).toBe(false);

        for (const { index, person, move, isProved, exercise } of await turningPoints(
          game,
          valuation,
          [reader],
          searchUnder(rules, 150),
        )) {
          expect(person).toBe(reader);
          expect(isProved).toBe(valuation[index].every(({ exact }) => exact));
          const drill = drillFor(exercise);
          const { result, line } = solvedAttempt(drill);
          expect([result, rules.sowing === 'single' && line.at(-1).summary.extraTurn]).toEqual(['solved', false]);
          expect(drill.answer(drill.start, { cell: move.summary.from })).toMatchObject({ result: 'missed' });
        }
      },
    ),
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
  expect(slipsIn(game, valuation, BOTH).filter(({ index }) => index < 3)).toEqual([]);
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
