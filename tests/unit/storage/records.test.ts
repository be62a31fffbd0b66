import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { LESSONS, exercisesOf } from '../../../src/content/exercises';
import { THEMES } from '../../../src/content/puzzles';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { formatLink, parseLink, presets } from '../../../src/engine';
import { writeBackup } from '../../../src/storage/backup';
import { saveAgain, troubles } from '../../../src/storage/held';
import { PICTURES, eraseProgress, sharers } from '../../../src/storage/learners';
import { packGame, packedGame } from '../../../src/storage/records/gamePacking';
import { linkOfLine, packLine } from '../../../src/storage/records/line';
import { packValuation, unpackValuation } from '../../../src/storage/records/reviews';
import { records } from '../../../src/storage/registry';
import { earlierJoins } from '../../../src/storage/restore';
import { makeRoom, migrateEveryone, sizeOf } from '../../../src/storage/room';
import { addLearner, removeLearner } from '../../../src/storage/sharing';
import { backupOf, contents, onDevice, restoreText, safariBytes, useDevices } from '../support/device';
import { randomGame } from '../support/oldDevices';
import { IS_FULL } from '../support/sample';

useDevices();

const START = 'position=4.4.4.4.4.4.0-4.4.4.4.4.4.0-a&rules=standard';
const oldGame = (moves, more) => ({
  link: `${START}&moves=${moves}&opponent=friend&seat=first`,
  at: moves.split('.').length,
  isAside: false,
  ...more,
});
const lines = () => records.games.read().games.map(({ line }) => line);

describe('packing', () => {
  test.each([
    [`${START}&moves=a3.a6.b1`, ':36a'],
    ['rules=vying&moves=a2.swap.b6', 'rules=vying:2sf'],
    ['position=1.0.0.0.0.0.19-0.0.0.0.6.2.20-b', 'position=1.0.0.0.0.0.19-0.0.0.0.6.2.20-b&rules=standard:'],
  ])('%s is the line %s', (link, line) => {
    const game = parseLink(link).value;
    expect(packLine(game)).toBe(line);
    expect(parseLink(linkOfLine(line)).value).toEqual(game);
  });

  test('a game with every flag, and any names, unpacks as it was', () => {
    const flags = {
      isLinked: true,
      hasStayed: true,
      hasStopped: true,
      isFinished: true,
      isPractice: true,
      isSent: true,
      wasLeft: true,
    };
    const game = {
      id: 'far-k7',
      revision: -2,
      variant: 'oware',
      line: ':36',
      at: 1,
      opponent: 'friend',
      seat: 'second',
      time: 1798319686854,
      ...flags,
    };
    for (const names of [[], ['', 'Ana María 🐢'], [' "a" ', '']])
      expect(v.parse(packedGame, packGame({ ...game, names }))).toEqual({ ...game, names });
  });

  test('any valuation unpacks as it was', () => {
    const value = fc.record({
      pit: fc.integer({ min: 1, max: 6 }),
      margin: fc.integer({ min: -144, max: 144 }),
      exact: fc.boolean(),
    });
    const move = fc
      .uniqueArray(value, { selector: ({ pit }) => pit })
      .map((all) => all.sort((one, other) => one.pit - other.pit));
    fc.assert(
      fc.property(
        fc.array(move),
        (valuation) => void expect(unpackValuation(packValuation(valuation))).toEqual(valuation),
      ),
    );
  });

  test('a released review opens with its values', () => {
    onDevice({
      'laststone:learner:reviews': { version: 1, reviews: [{ link: `${START}&moves=a3.a6`, values: '1=-14 2~3,6=0' }] },
    });
    const [line, values] = records.reviews.read().reviews[0].split(' ');
    expect([line, unpackValuation(values)]).toEqual([
      ':36',
      [
        [
          { pit: 1, margin: -14, exact: true },
          { pit: 2, margin: 3, exact: false },
        ],
        [{ pit: 6, margin: 0, exact: true }],
      ],
    ]);
  });

  test('one 🐢 does not double what Safari counts', () => {
    const keys = onDevice();
    records.play.update((data) => ({ ...data, names: ['🐢', ''] }));
    expect(keys['last-stone:play']).toMatch(/^[ -~]+$/);
    onDevice(keys);
    expect(records.play.read().names[0]).toBe('🐢');
  });
});

/** One learner's year, as format version 2 stored it. */
function schoolYear() {
  const exercises = LESSONS.flatMap(exercisesOf).map(({ id }) => id);
  const puzzles = THEMES.flatMap(puzzlesOf).map(({ id }) => id);
  const played = Array.from({ length: 100 }, (_, seed) => randomGame(seed));
  const graded = exercises.map((id) => ({ id, grade: 2 }));
  const valuesOf = (open) =>
    open
      .map((pits, move) => pits.map((pit) => `${pit}${move < 12 ? '~' : '='}${((pit * move) % 61) - 30}`).join(' '))
      .join();
  const runOf = (_, number) => {
    const ids = puzzles.slice(number * 20, number * 20 + 20);
    const helped = ids.slice(0, 5);
    const diagnoses = helped.slice(0, 3).map((id) => ({ id, diagnosis: 'capturedOnTheirSide' }));
    const set = `puzzles=${ids.join('.')}&title=Week+${number}`;
    return { id: 'K7M2X', set, at: 20, solved: ids.slice(2), helped, diagnoses, isFinished: true, name: '🐢' };
  };
  return {
    progress: { version: 1, solved: exercises },
    grades: { version: 1, best: graded, limits: graded.slice(0, 10) },
    practice: {
      version: 1,
      solved: puzzles.slice(0, 500),
      missed: puzzles.slice(0, 30).map((id) => ({ id, wait: 0 })),
    },
    games: {
      version: 2,
      games: played.map(({ game }, number) => ({
        link: `${formatLink(game)}&opponent=rung-3&seat=first`,
        at: game.actions.length,
        ...{ isAside: false, isFinished: true, isCounted: true, names: [], time: 1798319686854 - number },
      })),
    },
    reviews: {
      version: 1,
      reviews: played.slice(0, 30).map(({ game, open }) => ({ link: formatLink(game), values: valuesOf(open) })),
    },
    sets: { version: 2, runs: Array.from({ length: 40 }, runOf) },
  };
}

test.runIf(IS_FULL)(
  'a school year of 40 learners takes under 2.5 MB as Safari counts it, even if it was filled to the brim',
  async () => {
    const year = Object.entries(schoolYear());
    const learners = PICTURES.map((picture, place) => ({
      id: `4294346039413003${1000 + place}`,
      name: 'Green',
      picture,
    }));
    const device = Object.fromEntries([
      ['laststone:playing', learners[0].id],
      ['laststone:device:learners', { version: 1, learners }],
      ...learners.flatMap(({ id }) => year.map(([name, data]) => [`laststone:learner/${id}:${name}`, data])),
    ]);
    const limit = { bytes: Infinity };
    const keys = onDevice(device, limit);
    limit.bytes = safariBytes(keys);
    migrateEveryone();
    expect(safariBytes(keys)).toBeLessThan(2_500_000);
    expect([sizeOf('finishedGames').count, sizeOf('reviews').count, records.runs.read().runs.length]).toEqual([
      4000, 1200, 40,
    ]);
  },
);

describe('migration', () => {
  const FIRST = 'last-stone:games';
  const OWN = 'laststone:learner:packed-games';
  const third = (...packed) => ({ [OWN]: { version: 3, games: packed } });

  test('gives each game a key, and leaves a later version under every key that an old tab would write', () => {
    const keys = onDevice({
      ...third(':36 2 rung-2 o mjq2k0zv'),
      'laststone:learner:oware': { version: 1, games: [{ id: 'k', query: 'opponent=hard&moves=a3', time: 1 }] },
      'laststone:learner:course': {
        version: 1,
        place: { stop: 'capture', time: 1 },
        games: [{ id: 'first-race', moves: 'a3', time: 1 }],
      },
      'laststone:learner:games': { version: 2, games: [] },
      [FIRST]: { version: 1, games: [] },
    });
    migrateEveryone();
    const once = { ...keys };
    expect(Object.keys(keys).filter((key) => key.startsWith(`${OWN}/`))).toHaveLength(3);
    for (const [key, version] of [
      [OWN, 3],
      ['laststone:learner:oware', 1],
      ['laststone:learner:course', 1],
      ['laststone:learner:games', 2],
      [FIRST, 1],
    ])
      expect(JSON.parse(keys[key]).version, key).toBeGreaterThan(version);

    const again = onDevice(once);
    migrateEveryone();
    expect([{ ...again }, records.course.read()]).toEqual([once, { version: 2, place: { stop: 'capture', time: 1 } }]);
    expect(
      records.games
        .read()
        .games.map(({ variant, opponent }) => `${variant} ${opponent}`)
        .sort(),
    ).toEqual(['kalah lesson', 'kalah rung-2', 'oware hard']);
  });

  test('does not bring back a game of the first release that was removed', () => {
    const old = { version: 1, games: [oldGame('a2'), oldGame('a1')] };
    const keys = onDevice({
      ...third(),
      [FIRST]: old,
      [`laststone:seen:${FIRST}`]: { ...old, games: old.games.slice(1) },
    });
    expect([lines(), Object.keys(keys).join()]).toEqual([[':2'], expect.not.stringContaining(':seen:')]);
  });

  test('names a rung for each level, and never counts those games', () => {
    onDevice(third(':3 1 easy o 3', ':3 1 medium l 2', ':3 1 hard l 1', ':3 1 rung-2 l 0'));
    expect(records.games.read().games.map(({ opponent, isPractice }) => [opponent, isPractice])).toEqual([
      ['rung-1', true],
      ['rung-6', true],
      ['rung-8', true],
      ['rung-2', undefined],
    ]);
  });

  test('knows a game in an old backup for an earlier state of one that is here', async () => {
    const backup = JSON.stringify({
      ...JSON.parse(await backupOf({})),
      version: 3,
      learners: [{ id: '1', records: { 'packed-games': { version: 3, games: [':3 1 rung-2 o 1'] } } }],
    });
    onDevice({ 'laststone:learner': '1', ...third(':36a 3 rung-2 o 2') });
    await restoreText(backup);
    expect(lines()).toEqual([':36a']);
  });

  test('does not put the first release’s run in front of the same run, further on', () => {
    const run = { set: 'check=a', at: 1, solved: ['check-a-1'], helped: [], name: '' };
    const later = { ...run, id: 'AAAAA', at: 2, helped: ['check-a-2'], name: 'Red' };
    onDevice({
      'last-stone:sets': { version: 1, runs: [run] },
      'laststone:learner:sets': { version: 2, runs: [later] },
    });
    expect(records.runs.read().runs).toEqual([later]);
  });
});

test('a run that the second release cleared does not take the place of the next pupil’s', () => {
  const cleared = { set: 'check=a', at: 10, solved: ['check-a-1'], helped: [], name: 'Red' };
  const begun = { ...cleared, id: 'AAAAA', at: 1, solved: [], name: '' };
  onDevice({
    'last-stone:sets': { version: 1, runs: [cleared] },
    'laststone:learner:sets': { version: 2, runs: [begun] },
  });
  expect(records.runs.read().runs).toEqual([begun, cleared]);
});

describe('children’s own backups', () => {
  const backupBy = (id, name) =>
    backupOf({
      'laststone:learner': id,
      'laststone:learner:sets': { version: 2, runs: [{ id, set: 'check=a', name }] },
    });

  test('become learners with the names on their cards, and no picture for a name', async () => {
    const backups = [await backupBy('1', 'Red'), await backupBy('2', 'Blue'), await backupBy('3', '')];
    onDevice({ 'laststone:learner': '4', 'last-stone:progress': { version: 1, solved: [] } });
    for (const backup of backups) await restoreText(backup);
    expect(sharers().map(({ name }) => name)).toEqual(['', 'Red', 'Blue', '']);
  });

  test('join the same learner again, once the reader has said whom', async () => {
    const backup = await backupBy('1', 'Red');
    onDevice({ 'laststone:learner': '2', 'last-stone:progress': { version: 1, solved: [] } });
    await restoreText(backup, { 1: '2' });
    expect([earlierJoins(JSON.parse(backup)), sharers()]).toEqual([{ 1: '2' }, []]);
  });

  test('take away no game that was left, though a later one opens the same way', async () => {
    const backup = await backupOf({
      'laststone:learner': '1',
      'laststone:learner:games': { version: 2, games: [oldGame('a3.a6', { time: 2 })] },
    });
    onDevice({
      'laststone:learner': '1',
      'laststone:learner:games': { version: 2, games: [oldGame('a3', { time: 1, isAside: true, wasOwn: true })] },
    });
    await restoreText(backup);
    expect(lines()).toEqual([':36', ':3']);
  });

  test('restore the learners that read, and set aside one that does not', async () => {
    const backup = (await backupBy('1', 'Red')).replace('"learners":[', '"learners":[{"id":5},');
    const keys = onDevice();
    await restoreText(backup);
    expect([records.runs.read().runs.length, keys['laststone:aside:1:laststone:learner']]).toEqual([1, '{"id":5}']);
  });
});

describe('damage', () => {
  const KEY = 'last-stone:progress';

  test('costs only its entry, and unknown fields pass through', () => {
    onDevice({ [KEY]: { version: 1, later: true, solved: ['c101', null] } });
    expect(records.progress.read()).toMatchObject({ later: true, solved: ['c101'] });
  });

  test('is not overwritten while there is no room for its copy, and is in a backup', () => {
    const text = JSON.stringify({ version: 1, solved: ['c101', null] });
    const keys = onDevice({ [KEY]: text }, { bytes: KEY.length + text.length });
    expect(records.progress.update(() => ({ solved: [] }))).toBe(false);
    expect([keys[KEY], JSON.parse(writeBackup()).aside]).toEqual([text, [{ key: KEY, text }]]);
  });
});

describe('a later release’s records', () => {
  const newer = '{"version":9,"solved":["later"]}';

  test('are never overwritten, and a change to one is known to be unsaved', () => {
    const keys = onDevice({ 'last-stone:progress': newer });
    expect(records.progress.update(() => ({ solved: ['mine'] }))).toBe(false);
    expect([records.progress.read().solved, keys['last-stone:progress']]).toEqual([['mine'], newer]);
  });

  test('move with their learner, and pass through a backup', async () => {
    const keys = onDevice({
      'laststone:learner': '1',
      'last-stone:progress': newer,
      'laststone:learner:sungka': newer,
    });
    addLearner({ id: '2', name: '', picture: '🐰' });
    expect([keys['laststone:learner/1:progress'], keys['laststone:learner/1:sungka']]).toEqual([newer, newer]);
    delete keys['laststone:learner/1:progress'];
    const backup = writeBackup();
    const other = onDevice();
    await restoreText(backup);
    expect(other['laststone:learner/1:sungka']).toBe(newer);
  });
});

describe('with storage full', () => {
  const finished = {
    version: 2,
    games: [1, 2, 3].map((seed) => ({
      ...oldGame('a3'),
      link: `${formatLink(randomGame(seed, presets.standard).game)}&opponent=friend`,
      isFinished: true,
    })),
  };
  function full() {
    const limit = { bytes: Infinity };
    const keys = onDevice(
      {
        'laststone:learner': '1',
        'laststone:learner:games': { ...finished, games: [...finished.games, oldGame('a1')] },
      },
      limit,
    );
    lines();
    limit.bytes = safariBytes(keys);
    return keys;
  }

  test('nothing is deleted unasked, and making room saves what was held', () => {
    const keys = full();
    expect(records.progress.update(() => ({ solved: ['c101'] }))).toBe(false);
    expect(troubles()).toContain('full');
    expect(lines()).toHaveLength(4);
    makeRoom(['finishedGames']);
    expect(troubles()).not.toContain('full');
    expect([lines(), JSON.parse(keys['last-stone:progress']).solved]).toEqual([[':1'], ['c101']]);
  });

  test('what is held joins what another tab then writes', () => {
    const keys = full();
    records.progress.update(({ solved }) => ({ solved: ['c101', ...solved] }));
    keys['last-stone:progress'] = '{"version":1,"solved":["c102"]}';
    expect(records.progress.read().solved).toEqual(['c101', 'c102']);
  });

  test('what is held does not undo another tab’s deletion, or outlast its erase', () => {
    const keys = full();
    keys['laststone:teacher:assignments'] = JSON.stringify({ version: 1, assignments: ['old'] });
    records.assignments.update(({ assignments }) => ({ assignments: ['new', ...assignments] }));
    records.progress.update(() => ({ solved: ['c101'] }));
    keys['laststone:teacher:assignments'] = JSON.stringify({ version: 1, assignments: [] });
    for (const key of Object.keys(keys).filter((each) => each.startsWith('laststone:learner'))) keys.removeItem(key);
    saveAgain();
    expect(JSON.parse(keys['laststone:teacher:assignments']).assignments).toEqual(['new']);
    expect([keys['last-stone:progress'], troubles().includes('full')]).toEqual([undefined, false]);
  });

  test('a restore that does not fit changes nothing', async () => {
    const backup = await backupOf({
      'laststone:learner': '2',
      'last-stone:progress': { version: 1, solved: ['c101'] },
    });
    const keys = full();
    const before = { ...keys };
    expect(await restoreText(backup)).toBe('noRoom');
    expect({ ...keys }).toEqual(before);
  });
});

test('erasing leaves classes, and removing the last learner leaves nothing of theirs', async () => {
  const keys = onDevice({
    'laststone:teacher:class/1': { version: 2, classes: [{ id: '1' }] },
    'last-stone:games': { version: 1, games: [oldGame('a1')] },
  });
  const { classes } = await contents();
  const others = () => Object.keys(keys).filter((key) => !key.startsWith('laststone:teacher:'));
  eraseProgress();
  expect(others()).toEqual([]);
  addLearner({ id: '1', name: '', picture: '🐢' });
  records.progress.update(() => ({ solved: ['c101'] }));
  removeLearner('1');
  expect([others(), sharers(), (await contents()).classes]).toEqual([[], [], classes]);
  expect(classes.classes).toHaveLength(1);
});
