// The analysis board on its controller: the tree, the address, the board and the record.
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import {
  cellOf,
  formatLink,
  formatMoves,
  formatPosition,
  legalPits,
  newGame,
  parseLink,
  presets,
  replay,
} from '../../../src/engine';
import { evaluate } from '../../../src/engine/solver/evaluate';
import { analysisActivity } from '../../../src/state/analysis/activity';
import { boardKey, mainGame } from '../../../src/state/analysis/analysis';
import { startsWith } from '../../../src/state/analysis/tree';
import { gameSoFar, replayOf } from '../../../src/state/game/hand';
import { saveMyRules } from '../../../src/state/myRules';
import { records } from '../../../src/storage/registry';
import { addLearner } from '../../../src/storage/sharing';
import { onDevice, useDevices } from '../support/device';
import { anyRules, rulesWith } from '../support/games';
import { jobsDone, newTab, tap } from '../support/tab';
import { runs } from '../support/sample';

useDevices();

const START = 'position=4.4.4.4.4.4.0-4.4.4.4.4.4.0-a&rules=standard';
const DOORS = { '/referee/': 'ruling', '/best-turn/': 'best-turn' };
/** Questions wait here until a test answers them. */
let asked;
const think = (question) => new Promise((resolve) => asked.push({ question, resolve }));
const answer = async ({ question: { position, rules }, resolve }, nodes = 300) => {
  resolve({ evaluation: evaluate(position, rules, { nodes }), time: 1000 });
  await jobsDone();
};
const open = (link) => newTab((path) => analysisActivity(think, DOORS[path])).visit(link);
const linesOf = (tab) => tab.state.lines.map(formatMoves);
const shown = (tab) => formatLink(gameSoFar(tab.state));
const step = (tab, at, line = tab.state.game.actions) => tab.ask({ kind: 'goTo', line, at });
const played = (moves) => ({ kind: 'played', actions: parseLink(`moves=${moves}`).value.actions });
const savedLines = () => records.games.read().games.map(({ line }) => line);

beforeEach(() => {
  onDevice();
  asked = [];
});

test('another pit starts a variation, and the address holds the line in view', () => {
  const tab = open('/analysis/?moves=a3.a6.b2');
  step(tab, 1);
  expect(tab.url()).toBe(`/analysis/?${START}&moves=a3&then=a6.b2&tab=best-turn`);
  tab.ask(tap('A1'), tap('B1'));
  expect(linesOf(tab)).toEqual(['a3.a6.b2', 'a3.a1.b1']);
  step(tab, 1);
  tab.ask(tap('A6'));
  tab.reload();
  expect([linesOf(tab), tab.url()]).toEqual([['a3.a6.b2', 'a3.a1.b1'], expect.stringContaining('moves=a3.a6&then=b2')]);
  expect(savedLines()).toEqual([]);
});

test('playing, branching, stepping, editing and Back keep the tree, the address and the board in step', () =>
  fc.assert(
    fc.asyncProperty(
      anyRules,
      fc.array(fc.tuple(fc.nat(16), fc.nat(59)), { maxLength: 50, size: 'max' }),
      async (rules, acts) => {
        onDevice();
        asked = [];
        const tab = open(`/analysis/?${formatLink(newGame(rules))}`);
        const outline = ({ lines, at, game, draft, tab: open }) => [
          lines.map(formatMoves),
          at,
          formatLink(game),
          draft?.position,
          open,
        ];
        for (const [kind, number] of acts) {
          const { lines, game, draft } = tab.state;
          const pick = (items) => items[number % items.length];
          const { position } = replayOf(tab.state);
          const pit = pick(legalPits(position, game.rules));
          const before = outline(tab.state);
          const rare = [
            () => step(tab, number % (pick(lines).length + 1), pick(lines)),
            () => step(tab, tab.state.at - 1),
            () => tab.ask({ kind: pick(['undo', 'swap', 'stop', 'flip']) }),
            () => tab.ask(draft ? { kind: pick(['done', 'cancel']) } : { kind: 'edit' }),
            () => tab.ask({ kind: 'count', cell: number % 14, count: number % 5 }),
            () => tab.ask({ kind: 'tab', tab: pick(['ruling', 'best-turn', 'review']) }),
            () => tab.go(pick([-1, 1])),
            () => pit && tab.ask({ kind: 'played', actions: [{ kind: 'sow', side: position.turn, pit }] }),
            () => asked.length > 0 && answer(asked.splice(number % asked.length, 1)[0]),
            () => {
              tab.ask(
                pick([
                  { kind: 'rules', rules: presets.avalanche },
                  { kind: 'edit' },
                  { kind: 'open', game: newGame(rules) },
                ]),
              );
              tab.go(-1);
              if (!tab.state.saved) expect(outline(tab.state)).toEqual(before);
            },
            () => {
              tab.reload();
              expect(outline(tab.state)).toEqual(before);
            },
          ];
          await (rare[kind] ?? (() => pit && tab.ask({ kind: 'tap', cell: cellOf(position.turn, pit) })))();

          const { state } = tab;
          const search = tab.url().split('?')[1];
          expect(formatLink(parseLink(search).value)).toBe(shown(tab));
          expect(state.lines).toContain(state.game.actions);
          expect(state.lines.filter((actions) => replay({ ...state.game, actions }).illegal)).toEqual([]);
          expect(new Set(linesOf(tab)).size).toBe(state.lines.length);
          if (kind > 10) expect(lines.every((line) => state.lines.some((kept) => startsWith(kept, line)))).toBe(true);
          if (state.finding?.key === boardKey(state) && state.finding.searches > 0)
            expect(state.finding.evaluation.values.map((value) => value.pit)).toEqual(
              legalPits(replayOf(state).position, state.game.rules),
            );
        }
        tab.close();
      },
    ),
    runs(150),
  ));

describe('the solver', () => {
  test('a late answer never lands on another board', async () => {
    const tab = open('/best-turn/?moves=a1');
    tab.ask(tap('B1'));
    await answer(asked[0]);
    expect(tab.state.finding).toBeUndefined();
    await answer(asked[1]);
    expect([formatPosition(asked[1].question.position), tab.state.finding.key]).toEqual([
      formatPosition(replayOf(tab.state).position),
      boardKey(tab.state),
    ]);
  });

  test('thinks on while the page is in view, for 20 seconds at most, and not once it is exact', async () => {
    const tab = open('/best-turn/?stones=6');
    tab.ask({ kind: 'hide', isHidden: true });
    await answer(asked[0]);
    expect(asked).toHaveLength(1);
    tab.ask({ kind: 'hide', isHidden: false });
    expect(asked[1].question).toMatchObject({ nodes: 8_000_000, milliseconds: 19_000 });
    asked[1].resolve({ time: 19_000 });
    await jobsDone();
    expect([asked.length, tab.state.finding.evaluation.turn.exact]).toEqual([2, false]);

    open('/best-turn/');
    await answer(asked[2]);
    open('/referee/?moves=a1');
    expect(asked).toHaveLength(3);
  });

  test('under any rules the turn starts with a pit of the best value, and is exact only if it is proved', () =>
    fc.assert(
      fc.property(anyRules, fc.constantFrom(50, 3000), (rules, nodes) => {
        const { start } = parseLink('position=3.0.2.4.2.1.12-2.0.1.3.4.1.13-a').value;
        const { values, turn } = evaluate(start, rules, { nodes });
        expect(values.find(({ pit }) => pit === turn.pits[0]).margin).toBe(
          Math.max(...values.map(({ margin }) => margin)),
        );
        if (turn.exact) expect(turn.margin).toBe(evaluate(start, rules, { nodes: 1e6 }).turn.margin);
      }),
      { numRuns: 30 },
    ));
});

describe('a followed game', () => {
  let tab;
  beforeEach(() => {
    tab = open('/best-turn/');
    tab.ask(played('a3.a6'), tap('B2'));
  });

  test('is saved, resumes at the bare address, and Undo takes back a whole press', () => {
    expect(savedLines()).toEqual([':36b']);
    const later = open('/best-turn/');
    later.ask(tap('B1'), played('a5'), { kind: 'undo' });
    expect([savedLines(), later.state.seat]).toEqual([[':36ba'], 'first']);
    tab.hear();
    expect(formatMoves(mainGame(tab.state).actions)).toBe('a3.a6.b2.b1');
  });

  test('is not changed by looking, by a link, or by the pad', () => {
    step(tab, 1);
    tab.ask(tap('A1'), { kind: 'edit' }, { kind: 'count', cell: 0, count: 9 });
    tab.go(-1);
    tab.ask({ kind: 'edit' }, { kind: 'count', cell: 0, count: 9 }, { kind: 'done' }, tap('B1'));
    open('/best-turn/?moves=a1').ask(tap('B1'));
    expect([savedLines(), shown(open('/best-turn/'))]).toEqual([[':36b'], `${START}&moves=a3.a6.b2`]);
  });

  test('never goes to the next learner', () => {
    addLearner({ picture: '🦊', name: 'Red' });
    addLearner({ picture: '🐢', name: 'Green' });
    tab.ask(tap('B1'));
    expect([savedLines(), shown(tab)]).toEqual([[], START]);
  });
});

test('a link opens up to an illegal move or a word that is no move, and is left as it was', () => {
  const [illegal, unknown] = ['moves=a3.a3.a1', 'moves=A3,a6.b7.b1'].map((search) => open(`/referee/?${search}`));
  expect([shown(illegal), illegal.state.problem.illegal.index]).toEqual([`${START}&moves=a3`, 1]);
  expect([shown(unknown), unknown.state.text, unknown.url()]).toEqual([
    `${START}&moves=a3.a6`,
    'moves=A3,a6.b7.b1',
    '/referee/?moves=A3,a6.b7.b1',
  ]);
});

test('the bare referee opens on the pad, under the reader’s rules, and Cancel changes nothing', () => {
  const tab = open('/referee/');
  saveMyRules(presets.vying);
  tab.hear();
  expect(tab.state.draft.position.board[0]).toBe(6);
  tab.ask({ kind: 'count', cell: 0, count: 1 }, { kind: 'cancel' });
  expect([tab.state.draft, shown(tab)]).toEqual([undefined, formatLink(newGame(presets.vying))]);
});

test('redoing a move under other rules keeps earlier moves only if they come out the same', () => {
  const redone = (moves) => {
    const tab = open(`/referee/?moves=${moves}`);
    tab.ask({ kind: 'redo', rules: rulesWith({ sowing: 'relay' }) });
    return shown(tab);
  };
  expect(redone('a3.a1')).toBe(`${START}&sowing=relay&moves=a3.a1`);
  expect(redone('a1.b1')).toBe('position=0.5.5.5.5.4.0-4.4.4.4.4.4.0-b&rules=standard&sowing=relay&moves=b1');
});

test('a link says that a game was ended early only where its result is settled', () => {
  expect(open('/analysis/?position=1.2.0.2.3.1.24-2.1.3.0.1.2.6-a&moves=a5&stopped=true').state).toMatchObject({
    hasStopped: true,
    tab: 'review',
  });
  expect(open('/analysis/?moves=a5&stopped=true').state.hasStopped).toBeUndefined();
});
