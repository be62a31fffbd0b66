import { describe, expect, test } from 'vitest';
import { LESSONS, exercisesOf } from '../../src/content/exercises';
import { formatPosition } from '../../src/engine/core';
import { redoSteps } from '../../src/state/exercise/progress';
import { tallyOf } from '../../src/state/game/ladder';
import { eraseProgress } from '../../src/storage/learners';
import { records } from '../../src/storage/registry';
import { drillFor, solvedAttempt } from '../../src/tutor';
import { browser } from './support/browser';
import {
  all,
  click,
  erase,
  find,
  inAnotherTab,
  openMore,
  pit,
  playOn,
  position,
  press,
  reload,
  result,
  showMe,
  solve,
  sow,
  status,
  store,
  stored,
  textOf,
  textsOf,
  visit,
  wait,
} from './support/reader';

const START = '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a';
const KEY = 'last-stone:progress';
const stars = () => Number(find('#recap').dataset.stars);
const lastPlace = () => records.course.read().place;

describe.each(LESSONS.filter((id) => exercisesOf(id).length > 0))('%s', (lesson) => {
  test('is solved step by step to three stars', async () => {
    for (const exercise of exercisesOf(lesson)) {
      await visit(`/learn/${lesson}/#${exercise.id}`);
      await solve();
      expect([result(), position()]).toEqual(['solved', formatPosition(solvedAttempt(drillFor(exercise)).position)]);
    }
    await visit(`/learn/${lesson}/#recap`);
    expect(stars()).toBe(3);
  });
});

test('a miss is explained, hints come in steps, and "Show me" solves nothing', async () => {
  await visit('/learn/capture/#capture-puzzle');
  await sow('A2');
  expect(status()).toContain('Your last stone fell in A5, which already held 4');
  for (const step of [1, 2, 3]) {
    await press('Hint');
    expect(status()).toContain(`Hint ${step} of 3`);
  }
  await showMe();
  expect([position(), result()]).toEqual(['0.4.0.1.4.5.12-4.3.2.0.4.3.6-b', 'open']);
  await press('Try it myself');
  await sow('A1');
  expect(result()).toBe('solved');
});

test('tapping the ringed pit is no miss', async () => {
  await visit('/learn/one-turn/#predict-last-stone');
  await sow('A2');
  expect([status(), result()]).toEqual([expect.stringContaining('Now tap where'), 'open']);
});

test('progress is saved within the tap, by id, and shown after a reload', async () => {
  await visit('/learn/capture/#capture-puzzle');
  pit('A1').click();
  expect(stored(KEY)).toEqual({ version: 1, solved: ['capture-puzzle'] });
  await reload();
  expect([result(), find('.tick.unsolved')]).toEqual(['solved', null]);
});

test('one lesson can be redone alone', async () => {
  for (const step of ['extra-turn/#opening-move', 'capture/#capture-puzzle'])
    await visit(`/learn/${step}`).then(() => solve());
  await visit('/learn/capture/#recap');
  await press('Redo this lesson');
  expect(stored(KEY).solved).toEqual(['opening-move']);
});

test.each([
  ['an erase', eraseProgress],
  ['a redo in another tab', () => redoSteps(['capture-puzzle'])],
])('%s puts the board back', async (_, clear) => {
  await visit('/learn/capture/#capture-puzzle');
  await sow('A1');
  await inAnotherTab(clear);
  expect([result(), position()]).toEqual(['open', '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a']);
});

test('data from a newer version is never overwritten', async () => {
  const newer = '{"version":2,"solved":["opening-move"],"more":true}';
  store({ [KEY]: newer });
  await visit('/learn/capture/#capture-puzzle');
  await sow('A1');
  await visit('/learn/capture/#recap');
  await press('Redo this lesson');
  await erase();
  expect(browser.keys[KEY]).toBe(newer);
});

test.each([
  ['not JSON', '{"version":1,"sol'],
  ['the wrong shape', '{"version":1,"solved":7}'],
])('a lesson works when its record is %s', async (_, text) => {
  store({ [KEY]: text });
  await visit('/learn/capture/#capture-puzzle');
  await sow('A1');
  await visit('/learn/capture/#recap');
  expect(textOf('.lesson-end')).toContain('3 steps are left');
  await erase();
  expect(textOf('.lesson-end')).toContain('4 steps are left');
});

describe('stars', () => {
  const [first, ...others] = exercisesOf('extra-turn').map(({ id }) => id);

  test('rise with each better try at the lesson, and never fall', async () => {
    const peek = () => showMe().then(() => press('Try it myself'));
    const missAndReload = () => sow('A1').then(reload);
    for (const [slip, count, advice] of [
      [peek, 1, 'For the second star'],
      [missAndReload, 2, 'For the third star, solve 4 of 4'],
      [undefined, 3, 'All three stars'],
      [peek, 3, 'All three stars'],
    ]) {
      for (const id of [first, ...others]) {
        await visit(`/learn/extra-turn/#${id}`);
        if (id === first) await slip?.();
        await solve();
      }
      await visit('/learn/extra-turn/#recap');
      expect([stars(), textOf('.lesson-end')]).toEqual([count, expect.stringContaining(advice)]);
      await press('Redo this lesson');
    }
  });

  test('count the first release’s solves as first tries, even once they are redone', async () => {
    store({ [KEY]: { version: 1, solved: [first, ...others] } });
    await visit('/learn/extra-turn/#recap');
    await press('Redo this lesson');
    await reload();
    expect(stars()).toBe(3);
  });
});

describe('the place that Continue leads to', () => {
  test('follows play, and not a lesson that is opened or its More', async () => {
    await visit('/learn/capture/#capture-puzzle');
    await sow('A1');
    await press('Next');
    await visit('/learn/setup/#starting-board');
    await openMore();
    expect(lastPlace()).toMatchObject({ stop: 'capture', step: 'nothing-facing' });
  });

  test('is past a race once it is over', async () => {
    await visit('/learn/first-race/#first-race');
    await playOn(1);
    const left = position();
    await visit('/learn/first-race/#first-race');
    expect([position(), lastPlace().step]).toEqual([left, 'first-race']);
    await playOn();
    expect([result(), lastPlace().step]).toEqual(['solved', 'recap']);
  });
});

test('in the first game the coach stops for each rule, and its hints win', async () => {
  await visit('/learn/first-game/#first-game');
  const leads = new Set();
  while (result() !== 'solved') {
    const suggested = find('[aria-label$="Tap here"]');
    await (find('.stage-sheet .main, .playable')
      ? click(find('.stage-sheet .main') ?? suggested ?? all('.playable').at(-1).closest('button'))
      : wait(500));
    leads.add(textsOf('.said strong, .said > [aria-hidden]')[0]);
  }
  for (const lead of [/^Extra turn!/, /^Capture! \+\d/, /Move it away/, /^You win/])
    expect([...leads]).toContainEqual(expect.stringMatching(lead));
  expect(status()).toContain('Leftover stones are swept');

  await reload();
  expect([result(), tallyOf(records.ladder.read(), 'rung-1').won]).toEqual(['solved', 1]);
  await visit('/learn/first-game/#recap');
  expect(stars()).toBe(3);
});

test('the home page’s board lasts through a reload, and is in no record', async () => {
  await visit('/');
  await sow('A3', 'A6', 'B1');
  await reload();
  await press('Undo');
  expect([position(), records.games.read().games]).toEqual(['4.4.0.5.5.0.2-5.5.5.5.4.4.0-b', []]);
  await press('Undo');
  await press('Undo');
  expect(position()).toBe(START);
});

test('a hand shows a kind of tap until the learner has made one, and never points at an answer', async () => {
  const hand = () => find('.pointer')?.className.replace('pointer screen-only ', '');
  await visit('/learn/one-turn/#sow-by-hand');
  expect(hand()).toBe('near column-2');
  await sow('A1');
  expect(hand()).toBe('near column-3');
  await sow('A2');
  expect(hand()).toBeUndefined();
  await sow('A3', 'A4', 'A5');
  await visit('/learn/one-turn/#past-your-store');
  expect(hand()).toBeUndefined();
  await visit('/learn/capture/#capture-puzzle');
  expect(hand()).toBe('wandering near');
  await visit('/learn/capture/#their-side');
  expect([hand(), all('.choices button svg.choice-picture').length]).toEqual(['wandering', 3]);
});
