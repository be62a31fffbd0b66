import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { answer } from '../../../src/browser/solver/answers';
import { findExercise, stepsOf } from '../../../src/content/exercises';
import { IDEAS, modelGame } from '../../../src/content/howToWin';
import { rankedOpenings } from '../../../src/content/openings';
import {
  labelOf,
  leaderOf,
  legalMoves,
  newGame,
  pitOf,
  play,
  presets,
  replay,
  stonesInPits,
  stonesInRow,
} from '../../../src/engine/core';
import { pick, seededRandom, solve, valueMoves } from '../../../src/engine/solver/core';
import { playPits } from '../../../src/engine/turns';
import { wordsFor } from '../../../src/i18n';
import { replayOf } from '../../../src/state/game/hand';
import { judgedGame } from '../../../src/state/game/judgedGame';
import { advise } from '../../../src/tutor/coach';
import { firstSlip } from '../../../src/tutor/keepingTheWin';
import { jobsDone, newTab, tap } from '../support/tab';
import { localesWith } from '../support/languages';

const rules = presets.standard;
const movesOf = (id) => playPits(IDEAS[id].shown.position, IDEAS[id].shown.pits, IDEAS[id].shown.rules);
const [from, last] = ['from', 'last'].map((part) => (move) => labelOf(move.summary[part]));

/** The pits and numbers that each section names, in order. */
function claims() {
  const [[a3, a6], [near, far], [guard], [behind], [wait, out]] = ['opening', 'chain', 'guard', 'behind', 'hoard'].map(
    movesOf,
  );
  const losing = rankedOpenings.filter(({ margin }) => margin < 0).map(({ moves }) => moves.toUpperCase());
  return {
    opening: [from(a3), from(a6), rankedOpenings.length, rankedOpenings[0].margin, losing.length],
    chain: [from(near), from(far), from(far), from(near)],
    guard: [from(guard), last(guard), guard.summary.captured],
    behind: [behind.summary.sown, from(behind), last(behind), behind.summary.captured],
    hoard: [from(wait), out.position.board[6], out.position.board[13]],
    game: [],
    second: [
      ...losing.filter((moves) => !moves.includes('.')).sort(),
      labelOf(findExercise(IDEAS.second.tried).position.board.indexOf(0)),
    ],
    avalanche: [],
    elephant: [],
  };
}

test.each(localesWith('/how-to-win/'))('in %s, every pit and number on the page is the engine’s', (locale) => {
  const text = readFileSync(`src/i18n/${locale}/prose/how-to-win.mdx`, 'utf8');
  const named = [...text.matchAll(/<Topic id="(.*?)">(.*?)<\/Topic>/gs)].map(([, id, prose]) => [
    id,
    (prose.match(/[AB]?\d+/g) ?? []).join(),
  ]);
  expect(named).toEqual(Object.entries(claims()).map(([id, facts]) => [id, facts.join()]));
  expect(Object.keys(wordsFor(locale).winSections)).toEqual(Object.keys(claims()));
  expect(wordsFor(locale).win.answer().match(/A\d/g).join('.').toLowerCase()).toBe(rankedOpenings[0].moves);
});

test('each picture shows what its words say', () => {
  const [a3, a6] = movesOf('opening');
  expect([a3.summary.extraTurn, a6.position.board[6], a6.position.board[5]]).toEqual([true, 2, 0]);

  const chain = movesOf('chain');
  expect(chain.map(({ summary }) => summary.extraTurn)).toEqual([true, true]);
  expect(playPits(chain[0].before, [4, 5], rules).map(({ summary }) => summary.extraTurn)).toEqual([true, false]);

  const [wait, out] = movesOf('hoard');
  expect(leaderOf(wait.before.board)).toBe('b');
  expect([wait.before, wait.position].map(({ board }) => stonesInRow(board, 'b'))).toEqual([1, 1]);
  expect(out.summary.ending.out).toBe('b');

  const avalanche = movesOf('avalanche');
  expect(avalanche.every(({ summary }) => summary.mover === 'a' && summary.captured === 0)).toBe(true);
  expect(avalanche.at(-1).position.board[6]).toBeGreaterThan(24);
});

test('after each losing first move, a best reply starts with an extra turn', () => {
  for (const pit of [1, 2, 4, 5]) {
    const { position } = play(newGame(rules).start, pit, rules);
    expect(play(position, solve(position, rules).pit, rules).summary.extraTurn).toBe(true);
  }
});

test('each idea is tried on an exercise of the lesson that it links to', () => {
  for (const { tried, lesson } of Object.values(IDEAS))
    expect(stepsOf(lesson).map(({ id }) => id)).toContain(findExercise(tried).id);
});

test('the model game has one best move at each guess, ends in a win, and fits its clues', () => {
  const moves = modelGame();
  for (const { action, values } of moves.filter(({ action }) => action.side === 'a')) {
    const best = Math.max(...values.map(({ margin }) => margin));
    expect(values.filter(({ margin }) => margin === best)).toEqual([{ pit: action.pit, margin: best, exact: true }]);
  }
  const { steps, position } = replay({ ...newGame(rules), actions: moves.map(({ action }) => action) });
  const own = steps.map(({ move }) => move).filter(({ summary }) => summary.mover === 'a');
  const kindOf = ({ summary, before, position: after }) => {
    if (summary.extraTurn || summary.captured) return summary.extraTurn ? 'again' : 'capture';
    if (stonesInRow(after.board, 'b') > stonesInRow(before.board, 'b')) return 'feeds';
    return summary.sown === 1 ? 'one' : 'home';
  };
  expect(own.map(kindOf).join(' ')).toBe('again feeds capture again again home one one capture');
  expect(stonesInRow(own.at(-1).before.board, 'b')).toBe(1);
  expect([position.turn, leaderOf(position.board)]).toEqual(['end', 'a']);
});

describe('Beat Elephant', () => {
  const NODES = 20_000;
  const open = (seed) =>
    newTab(() =>
      judgedGame({
        name: 'elephant',
        opponent: 'rung-8',
        judge: async (game, from) => answer({ kind: 'slip', game, from, nodes: NODES }),
        async choose(match) {
          const question = { position: replayOf(match).position, rules, seed: seed * 999 + match.at, nodes: NODES };
          return { kind: 'sow', side: 'b', pit: answer({ kind: 'defend', ...question }) };
        },
      }),
    ).visit('/how-to-win/');
  const boardOf = (tab) => replayOf(tab.state).position;
  const hinted = (position) => advise(position, rules, answer({ kind: 'hint', position, rules, nodes: 0 })).move;
  async function sow(tab, ...labels) {
    tab.ask(...labels.map(tap));
    await jobsDone();
  }

  test('a reader who follows the hints always wins, is never stopped, and meets different defenses', async () => {
    const ends = [];
    for (let seed = 0; seed < 6; seed++) {
      const tab = open(seed);
      while (boardOf(tab).turn === 'a' && !tab.state.slip) await sow(tab, from(hinted(boardOf(tab))));
      expect([tab.state.slip, boardOf(tab).turn, leaderOf(boardOf(tab).board)]).toEqual([undefined, 'end', 'a']);
      ends.push(JSON.stringify(tab.state.game.actions));
    }
    expect(new Set(ends).size).toBe(6);
  });

  test('a reader who errs is told on that very move, and never when the move still wins', async () => {
    const told = { letsGo: 0, nothing: 0 };
    for (let seed = 0; seed < 4; seed++) {
      const [tab, random] = [open(seed), seededRandom(seed)];
      while (boardOf(tab).turn === 'a') {
        const [position, at] = [boardOf(tab), tab.state.at];
        const values = valueMoves(position, rules, { nodes: stonesInPits(position.board) <= 30 ? Infinity : 0 });
        if (values.every(({ exact }) => exact)) {
          const tried = pick(legalMoves(position, rules), random);
          const isWon = values.find(({ pit }) => pit === pitOf(tried.summary.from)).margin > 0;
          await sow(tab, from(tried));
          expect(tab.state.slip).toEqual(isWon ? undefined : { kind: 'letsGo', at, backTo: at });
          told[isWon ? 'nothing' : 'letsGo']++;
          tab.ask({ kind: 'jump', at, isAtOnce: true });
        }
        await sow(tab, from(hinted(position)));
      }
    }
    expect(Math.min(told.letsGo, told.nothing)).toBeGreaterThan(5);
  });

  test('a slip stops the game, outlasts a reload, and can be played on from', async () => {
    const tab = open(1);
    await sow(tab, 'A1');
    await sow(tab, 'A2');
    tab.reload();
    await jobsDone();
    expect([tab.state.at, tab.state.slip.kind]).toEqual([1, 'letsGo']);
    tab.ask({ kind: 'read' });
    await jobsDone();
    expect(boardOf(tab).turn).toBe('a');
    await sow(tab, from(legalMoves(boardOf(tab), rules)[0]));
    expect(tab.state.slip?.kind).not.toBe('letsGo');
  });

  test('a move whose value is not at hand leaves the proved path, and a loss that shows later leads back to it', () => {
    const [won, unknown, lost] = [true, undefined, false];
    const { steps } = replay({ ...newGame(rules), actions: modelGame().map(({ action }) => action) });
    const moves = steps.slice(0, 7).map(({ move }) => move);
    const judge = (from, standings) =>
      firstSlip(
        moves,
        from,
        () => undefined,
        (position) => standings[[moves[0].before, ...moves.map((move) => move.position)].indexOf(position)],
      );
    const standings = [won, won, won, won, unknown, unknown, unknown, lost];
    expect(judge(0, standings)).toEqual({ kind: 'offPath', at: 3, backTo: 3 });
    expect(judge(4, standings)).toEqual({ kind: 'gone', at: 6, backTo: 3 });
  });
});
