// Whatever is opened, shared, undone or gone Back to, only the reader's own finished games change their record.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalPits, newGame, presets, replay } from '../../../src/engine';
import { formatMatch, isFinished, newMatch, resultOf } from '../../../src/features/play/match';
import { recordChange } from '../../../src/features/play/recording';
import { matchOf } from '../../../src/features/play/resuming';
import { addressOf, arriveAt, leaveFor, reduceVisit } from '../../../src/features/play/visits';
import { gameSoFar } from '../../../src/gameplay';
import { wordsFor } from '../../../src/i18n';
import { records } from '../../../src/storage/registry';
import { onDevice, useDevices } from '../support/device';
import { positionOf } from '../support/games';
import '../support/seed';

useDevices();

const t = wordsFor('en');
const SHORT = newGame(presets.standard, positionOf('0.0.1.0.2.1.21-0.0.0.2.0.1.20-a'));
const games = () => records.games.read().games;
const total = () => records.ladder.read().tallies.reduce((sum, { won, tied, lost }) => sum + won + tied + lost, 0);
const kept = () =>
  JSON.stringify([
    records.ladder.read(),
    games()
      .map(({ line, time }) => `${line} ${time}`)
      .sort(),
  ]);

/** One tab. Each entry of its history knows which game it belongs to, and whether that is the reader's own. */
function newTab() {
  const entries = [];
  let resumed;
  const tab = {
    match: () => resumed.match,
    game: () => entries.at(-1).game,
    show(next, game) {
      resumed = next;
      entries.push({ address: addressOf(next), game });
    },
    open: (search, game) => tab.show(arriveAt(t, { search, memory: {} }), game),
    leaveFor: (match, game, saved) => tab.show(leaveFor(resumed, match, saved), game),
    travel(by) {
      entries.splice(Math.max(entries.length - by, 1));
      resumed = arriveAt(t, entries.at(-1).address);
    },
    ask(request) {
      const before = resumed;
      resumed = reduceVisit(before, request);
      if (resumed !== before) recordChange(resumed, before);
      entries.at(-1).address = addressOf(resumed);
    },
    move(choice) {
      if (resumed.match.at < resumed.match.game.actions.length) tab.ask({ kind: 'playOn' });
      const { game } = resumed.match;
      const { position } = replay(game);
      const pits = legalPits(position, game.rules);
      if (pits.length === 0) return;
      const pit = pits[choice % pits.length];
      const isReaders = (position.turn === 'a') === (resumed.match.seat === 'first');
      const tap = { kind: 'tap', cell: pit + (position.turn === 'a' ? -1 : 6) };
      tab.ask(isReaders ? tap : { kind: 'reply', action: { kind: 'sow', side: position.turn, pit }, asked: game });
    },
  };
  return tab;
}

const own = (rung) => ({ ...newMatch(presets.standard, rung), game: SHORT });

const LOOKS = {
  back: (tab) => tab.travel(1),
  reload: (tab) => tab.travel(0),
  share(tab) {
    if (tab.match().at > 0) tab.open(formatMatch(tab.match(), gameSoFar(tab.match())), { isOwn: false });
  },
  past(tab, choice) {
    const finished = games().filter((game) => game.isFinished);
    const saved = finished[choice % finished.length];
    if (saved) tab.leaveFor(matchOf(saved), { isOwn: false }, saved);
  },
  stepThrough(tab) {
    if (isFinished(tab.match())) ['undo', 'redo', 'redo'].forEach((kind) => tab.ask({ kind }));
  },
};
const PLAYS = {
  move: (tab, choice) => tab.move(choice),
  finish(tab, choice) {
    for (let moves = 0; moves < 20 && !isFinished(tab.match()); moves++) tab.move(choice + moves);
  },
  undo: (tab) => tab.ask({ kind: 'undo' }),
  start: (tab, choice) => tab.leaveFor(own(`rung-${1 + (choice % 3)}`), { isOwn: true }),
  handOver(tab) {
    if (tab.match().game.actions.length > 0 && tab.match().opponent !== 'rung-8') tab.game().isOwn = false;
    tab.ask({ kind: 'players', players: { opponent: 'rung-8', names: [] } });
  },
};
const anyAct = fc.tuple(fc.constantFrom(...Object.keys(LOOKS), ...Object.keys(PLAYS), 'finish', 'move'), fc.nat(11));

test('looking changes nothing, and each own game counts once at most, or says that it does not', () => {
  let counted = 0;
  fc.assert(
    fc.property(fc.array(anyAct, { minLength: 8, maxLength: 30 }), (acts) => {
      onDevice();
      const tab = newTab();
      tab.open(formatMatch(own('rung-2'), SHORT), { isOwn: true });
      for (const [act, choice] of acts) {
        const [before, tally, wasFinished] = [kept(), total(), isFinished(tab.match())];
        (LOOKS[act] ?? PLAYS[act])(tab, choice);
        if (LOOKS[act]) expect(kept()).toBe(before);
        const [game, match, gain] = [tab.game(), tab.match(), total() - tally];
        expect(gain).toBeLessThanOrEqual(Number(game.isOwn && !game.hasCounted));
        if (PLAYS[act] && !wasFinished && isFinished(match)) expect(gain).toBe(match.isPractice ? 0 : 1);
        if (gain > 0) game.hasCounted = ++counted;
      }
    }),
    { numRuns: 150 },
  );
  expect(counted).toBeGreaterThan(100);
});

test('Back to a game that was finished later shows its end, and lists it once', () => {
  onDevice();
  const tab = newTab();
  tab.show({ match: own('rung-1') });
  tab.move(0);
  tab.open('');
  PLAYS.finish(tab, 0);
  const result = resultOf(tab.match());
  tab.travel(1);
  expect([isFinished(tab.match()), tab.match().isPractice, games().length]).toEqual([true, undefined, 1]);
  expect(records.ladder.read().tallies).toMatchObject([{ [result]: 1 }]);
});

test('a game that is finished in two tabs counts once', () => {
  onDevice();
  const [one, other] = [newTab(), newTab()];
  one.show({ match: own('rung-1') });
  one.move(0);
  other.open('');
  for (const [choice, tab] of [one, other].entries()) PLAYS.finish(tab, choice);
  expect([total(), one.match().isPractice, other.match().isPractice]).toEqual([1, undefined, true]);
});

test('a move in someone’s link leaves the ladder where it was', () => {
  onDevice();
  const tab = newTab();
  tab.open('?moves=a1.b1&opponent=rung-7');
  tab.move(0);
  expect([records.ladder.read().rung, games().length]).toEqual(['rung-1', 1]);
});
