// Whatever readers do in any tab, on any page: only their own play changes their record, no game is lost or doubled,
// and nothing reaches another learner.
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { findGame } from '../../../src/content/exercises';
import { catalog } from '../../../src/content/puzzles/allPuzzles';
import { newGame, presets } from '../../../src/engine/core';
import { TASKS } from '../../../src/features/oware/tasks';
import { readAssignment } from '../../../src/state/assignment/assignment';
import { lessonExercise } from '../../../src/state/exercise/lessonExercise';
import { markPlace } from '../../../src/state/exercise/progress';
import { freePlay } from '../../../src/state/game/activity';
import { lessonGame } from '../../../src/state/game/lessonGame';
import { isFinished, newMatch, phaseOf } from '../../../src/state/game/match';
import { owareActivity } from '../../../src/state/game/oware';
import { isRung, playActivity } from '../../../src/state/game/play';
import { findSaved } from '../../../src/state/game/saving';
import { practiceActivity } from '../../../src/state/practice/activity';
import { assignmentRun, cureRun } from '../../../src/state/run/sets';
import { hold } from '../../../src/storage/held';
import { PICTURES } from '../../../src/storage/learners';
import { playingId } from '../../../src/storage/playing';
import { games } from '../../../src/storage/records/games';
import { ladder } from '../../../src/storage/records/play';
import { addLearner, choose } from '../../../src/storage/sharing';
import { drillFor } from '../../../src/tutor';
import { owareDrill } from '../../../src/tutor/oware';
import { firstPit, loadAtOnce, openCells, puzzleNamed } from '../support/activities';
import { onDevice, useDevices } from '../support/device';
import { rulesWith } from '../support/games';
import { jobsDone, newTab } from '../support/tab';
import { findExercise } from '../tutor/lessons';
import { runs } from '../support/sample';

useDevices();
afterEach(() => vi.useRealTimers());

const RACE = { id: 'first-race', ...findGame('first-race'), goal: findGame('first-race').raceTo };
const SET = readAssignment('puzzles=c102.c103').value;
const capture = findExercise('capture-puzzle');

const ACTIVITIES = {
  '/play/': () => playActivity(firstPit),
  '/oware/': () => owareActivity(firstPit),
  '/race/': () => lessonGame(RACE, firstPit, () => markPlace('first-race', 'first-race')),
  '/home/': () => freePlay(newGame(presets.standard)),
  '/lesson/': () =>
    lessonExercise({ id: capture.id, drill: drillFor(capture), onPlay: () => markPlace('capture', capture.id) }),
  '/oware-lesson/': () => lessonExercise({ id: TASKS[2].id, drill: owareDrill(TASKS[2]), onPlay: () => undefined }),
  '/practice/': () => practiceActivity(capture, catalog, loadAtOnce),
  '/set/': () => assignmentRun(SET, SET.ids.map(puzzleNamed)),
  '/cures/': () => cureRun('fedTheirStore', loadAtOnce),
};

const LINKS = [
  ...Object.keys(ACTIVITIES),
  '/play/',
  '/play/?stones=3&opponent=rung-2',
  '/play/?opponent=rung-2&resume=true',
  '/play/?opponent=friend&moves=a3.a1.b2',
  '/play/?opponent=rung-7&position=0.0.0.0.0.1.30-1.0.0.0.0.0.16-a',
  '/oware/?opponent=friend&moves=a3',
  '/practice/?mode=daily',
  '/practice/?mode=mixed',
  '/practice/?theme=chain',
];
const LEARNERS = ['1', '2'];

const isGame = ({ state }) => 'game' in state;
const isRun = ({ state }) => 'run' in state;
const keysOf = (id) =>
  Object.fromEntries(Object.entries(window.localStorage).filter(([key]) => key.startsWith(`laststone:learner/${id}:`)));
const gamesOf = (id) => hold(games, id).data?.games ?? [];
const resultsOf = (id) =>
  (hold(ladder, id).data?.tallies ?? []).reduce((sum, { won, tied, lost }) => sum + won + tied + lost, 0);

/** One move or answer. The computer's reply comes in its own time. */
function move(tab, choice) {
  const { state } = tab;
  if (isGame(tab)) {
    const cells = openCells(state);
    return tab.ask(
      phaseOf(state) === 'lookingBack' ? { kind: 'playOn' } : { kind: 'tap', cell: cells[choice % cells.length] ?? 0 },
    );
  }
  const { drill } = state.exercise ?? state;
  const request = [drill?.solution()[0], { cell: choice }, 'hint'][choice % 3];
  if (drill) tab.ask(isRun(tab) ? { kind: 'try', request } : request);
}

const PLAYS = {
  move,
  async finish(tab, choice) {
    for (let moves = 0; moves < 40 && isGame(tab) && phaseOf(tab.state) !== 'over'; moves++) {
      move(tab, choice + moves);
      await jobsDone();
    }
  },
  undo: (tab) => isGame(tab) && tab.ask({ kind: 'undo' }),
  next: (tab) => isRun(tab) && tab.ask({ kind: 'next' }),
};

const LOOKS = {
  link: (tab, choice) => tab.visit(LINKS[choice % LINKS.length]),
  /** The other tab's address, as if it were pasted. */
  copiedAddress: (tab, _, other) => tab.visit(other.url()),
  back: (tab) => tab.go(-1),
  forward: (tab) => tab.go(1),
  reload: (tab) => tab.reload(),
  hear: (tab) => tab.hear(),
  lookBack: (tab, choice) => isGame(tab) && tab.ask({ kind: 'jump', at: choice % (tab.state.game.actions.length + 1) }),
  newGame: (tab) =>
    tab.path === '/play/' && tab.ask({ kind: 'switch', match: newMatch(newGame(rulesWith({ stones: 3 })), 'rung-3') }),
  opponentAfterTheEnd: (tab) =>
    tab.path === '/play/' && isFinished(tab.state) && tab.ask({ kind: 'players', opponent: 'rung-8', names: [] }),
  wrongClock: (_, choice) => vi.setSystemTime(new Date(2020 + choice, 0, 1)),
  /** The other tab does not hear of it yet. */
  changeLearner(tab, choice) {
    choose(LEARNERS[choice % 2]);
    tab.hear();
  },
};

const anyStep = fc.tuple(
  fc.constantFrom(...Object.keys(LOOKS), 'link', 'link', ...Object.keys(PLAYS), 'move', 'move', 'move'),
  fc.nat(1),
  fc.nat(LINKS.length - 1),
);

/** A computer that was due to move in a saved game moves on arrival, and that is no change of the reader's making. */
const isComputersDue = (tabs) =>
  tabs.some((tab) => isGame(tab) && tab.state.revision !== undefined && phaseOf(tab.state) === 'thinking');

function expectNoGameLostOrDoubled(before, after, mayAdd) {
  const now = new Map(after.map((game) => [game.id, game]));
  expect(now.size).toBe(after.length);
  expect(after.length - before.length).toBeLessThanOrEqual(Number(mayAdd));
  for (const game of before) {
    expect(now.get(game.id).revision).toBeGreaterThanOrEqual(game.revision);
    if (game.isFinished && game.opponent !== 'lesson')
      expect(now.get(game.id)).toMatchObject({ line: game.line, opponent: game.opponent, isFinished: true });
  }
}

test('over every activity, only a learner’s own play changes their record', async () => {
  const seen = { results: 0, games: 0, switches: 0 };
  const property = fc.asyncProperty(fc.array(anyStep, { minLength: 15, maxLength: 40 }), async (steps) => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onDevice();
    LEARNERS.forEach((id) => addLearner({ id, name: '', picture: PICTURES[id] }));
    const tabs = [0, 1].map(() =>
      newTab((path) => ACTIVITIES[path]()).visit('/play/?stones=3&opponent=rung-2&resume=true'),
    );
    const owners = new Map();

    for (const [name, which, choice] of steps) {
      const [tab, other] = [tabs[which], tabs[1 - which]];
      const before = Object.fromEntries(LEARNERS.map((id) => [id, { keys: keysOf(id), games: gamesOf(id) }]));
      const [playing, wasSaved] = [playingId(), isGame(tab) && findSaved(tab.state.id)];
      await (LOOKS[name] ?? PLAYS[name])(tab, choice, other);
      const isDue = isComputersDue(tabs);
      await jobsDone();

      for (const id of LEARNERS) {
        const mayChange = PLAYS[name] ? id === playing : isDue && id === playingId();
        if (!mayChange) expect(keysOf(id), `${name} as ${playing} changed ${id}`).toEqual(before[id].keys);
        // Play in a saved game that is not over stays in that game.
        expectNoGameLostOrDoubled(
          before[id].games,
          gamesOf(id),
          PLAYS[name] !== undefined && (!wasSaved || wasSaved.isFinished === true || name === 'finish'),
        );
        const counted = gamesOf(id).filter(
          ({ opponent, isFinished, isPractice }) => isRung(opponent) && isFinished && !isPractice,
        );
        expect(resultsOf(id)).toBe(counted.length);
        expect(counted.filter(({ line }) => line.includes('position'))).toEqual([]);
        for (const game of gamesOf(id).filter(({ opponent }) => opponent !== 'lesson')) {
          expect(owners.get(game.id) ?? id).toBe(id);
          owners.set(game.id, id);
        }
      }
      seen.switches += Number(playing !== playingId());
    }
    for (const id of LEARNERS)
      Object.assign(seen, { results: seen.results + resultsOf(id), games: seen.games + gamesOf(id).length });
    tabs.forEach((tab) => tab.close());
  });
  await fc.assert(property, runs(150));
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(runs(150).numRuns / 5);
});
