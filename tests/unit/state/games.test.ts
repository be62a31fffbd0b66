// A game is always the same game, wherever and whenever it is opened.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { cellOf, formatMoves } from '../../../src/engine/core';
import { phaseOf } from '../../../src/state/game/match';
import { owareActivity } from '../../../src/state/game/oware';
import { playActivity } from '../../../src/state/game/play';
import { removeGames } from '../../../src/state/game/saving';
import { writeBackup } from '../../../src/storage/backup';
import { records } from '../../../src/storage/registry';
import { addLearner } from '../../../src/storage/sharing';
import { firstPit, openCells, playOut } from '../support/activities';
import { onDevice, restoreText, useDevices } from '../support/device';
import { jobsDone, newTab, tap } from '../support/tab';

useDevices();
afterEach(() => vi.useRealTimers());

const playTab = (link = '/play/?stones=3&opponent=rung-2') => newTab(() => playActivity(firstPit)).visit(link);
const saved = () => records.games.read().games;
const counted = () => records.ladder.read().tallies.reduce((sum, { won, tied, lost }) => sum + won + tied + lost, 0);
const [undo, redo] = [{ kind: 'undo' }, { kind: 'redo' }];

beforeEach(() => void onDevice());

describe('a finished game', () => {
  let tab;
  beforeEach(async () => {
    tab = playTab();
    await playOut(tab);
  });

  test('still counts after Undo and the same move', async () => {
    const [end, keys] = [tab.state.game, { ...window.localStorage }];
    tab.ask(undo);
    const { side, pit } = end.actions[tab.state.at];
    tab.ask({ kind: 'tap', cell: cellOf(side, pit) });
    expect([phaseOf(tab.state), tab.state.isPractice, counted()]).toEqual(['over', false, 1]);
    expect({ ...window.localStorage }).toEqual(keys);
  });

  test('stays as it ended when another ending is tried, which is practice', async () => {
    const [first] = saved();
    tab.ask({ kind: 'jump', at: 0 }, tap('A1'));
    await playOut(tab);
    expect([saved(), counted()]).toMatchObject([[{ isFinished: true, isPractice: true }, first], 1]);
  });

  test('is found again by its address, in a new tab', () => {
    expect(playTab(tab.url()).state).toMatchObject({ id: saved()[0].id, isPractice: false });
  });

  test('that was removed does not count again from Back', async () => {
    tab.visit('/play/');
    removeGames([saved()[0].id]);
    tab.go(-1);
    tab.ask({ kind: 'jump', at: 0 }, tap('A1'));
    await playOut(tab);
    expect(counted()).toBe(1);
  });
});

test('a new game that passes through a saved one’s position leaves it alone', () => {
  const tab = playTab('/play/?opponent=friend');
  tab.ask(tap('A3'));
  tab.visit('/play/?opponent=friend').ask(tap('A3'), tap('A1'));
  expect(saved().map(({ line }) => line)).toEqual([':31', ':3']);
});

test('Back to a game that was finished later shows its end, and lists it once', async () => {
  const tab = playTab('/play/?opponent=rung-1&resume=true');
  await playOut(tab, 1);
  await playOut(tab.visit('/play/'));
  tab.go(-1);
  expect([phaseOf(tab.state), saved().length, counted()]).toEqual(['over', 1, 1]);
});

describe('in two tabs', () => {
  let one, other;
  beforeEach(() => {
    one = playTab('/play/?opponent=friend&resume=true');
    one.ask(tap('A3'));
    other = playTab('/play/');
    other.ask(tap('A6'));
  });

  test('one follows the other', () => {
    one.hear();
    one.ask(tap('B1'));
    other.hear();
    expect([other.state.at, other.state.played, saved().map(({ line }) => line)]).toEqual([3, 1, [':36a']]);
  });

  test('a tap on a board that is out of date only brings it up to date', () => {
    one.ask(tap('A1'));
    expect([formatMoves(one.state.game.actions), saved().length]).toEqual(['a3.a6', 1]);
  });
});

test('the computer’s move is dropped if the game has changed while it thought', async () => {
  const tab = playTab();
  tab.ask(tap('A1'), undo);
  await jobsDone();
  expect(tab.state.game.actions).toHaveLength(1);
  tab.ask(redo);
  await jobsDone();
  expect(tab.state.at).toBeGreaterThan(1);
});

test('a computer that fails can be asked again', async () => {
  const choose = vi.fn(firstPit).mockRejectedValueOnce(new Error('broken'));
  const tab = newTab(() => playActivity(choose)).visit('/play/?moves=a1&seat=first');
  await jobsDone();
  tab.failed.retry();
  await jobsDone();
  expect([tab.failed, phaseOf(tab.state), saved()]).toEqual([undefined, 'moving', []]);
});

test.each([
  ['a move in someone’s link', '/play/?moves=a1.b1&opponent=rung-7', 'rung-1'],
  ['the first move of the reader’s own game', '/play/?opponent=rung-7&resume=true', 'rung-7'],
])('after %s, the usual opponent is %s', async (_, link, rung) => {
  await playOut(playTab(link), 1);
  expect([records.ladder.read().rung, saved().length]).toEqual([rung, 1]);
});

test('a game that changes opponent on the way counts against nobody', async () => {
  const tab = playTab();
  await playOut(tab, 1);
  tab.ask({ kind: 'players', opponent: 'rung-8', names: [] });
  await playOut(tab);
  expect([saved(), counted()]).toMatchObject([[{ isFinished: true, opponent: 'rung-8' }], 0]);
});

test('the reader’s own game outlasts any number of links, even one to itself', () => {
  const tab = playTab('/play/?opponent=friend&resume=true');
  tab.ask(tap('A3'));
  for (const moves of ['a3', 'a1', 'a2'])
    tab.visit(`/play/?opponent=friend&moves=${moves}`).ask({ kind: 'tap', cell: openCells(tab.state)[0] });
  expect([saved().length, formatMoves(tab.visit('/play/').state.game.actions)]).toEqual([4, 'a3']);
});

test('with the clock set back, a restore still keeps the later move', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 1, 12) });
  const tab = newTab(() => owareActivity(firstPit)).visit('/oware/?opponent=friend');
  tab.ask(tap('A1'));
  const backup = writeBackup();
  vi.setSystemTime(new Date(2027, 0, 1, 11));
  tab.ask(tap('B1'), tap('A2'), tap('B2'));
  await restoreText(backup);
  expect(saved()).toMatchObject([{ at: 4 }]);
});

test('a friend’s move is not delivered to the next learner by a reload or Back', () => {
  addLearner({ id: '1', name: '', picture: '🐢' });
  const tab = playTab('/play/?friend=k7&seat=second&rules=standard&moves=a1');
  tab.visit('/play/');
  addLearner({ id: '2', name: '', picture: '🐰' });
  tab.go(-1);
  tab.reload();
  expect([saved(), tab.state.opponent]).toEqual([[], 'rung-1']);
});
