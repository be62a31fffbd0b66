import { fireEvent } from '@testing-library/preact';
import { describe, expect, test, vi } from 'vitest';
import { checkQuestions } from '../../src/content/rulesCheck';
import { wordsFor } from '../../src/i18n';
import { sharers } from '../../src/storage/learners';
import { records } from '../../src/storage/registry';
import { choose } from '../../src/storage/sharing';
import { drillFor } from '../../src/tutor';
import { puzzleNamed } from '../unit/support/activities';
import { MARKUP, linkFor, puzzleIds } from '../unit/support/links';
import { browser } from './support/browser';
import { totals } from './support/classroom';
import {
  addLearner,
  alert,
  all,
  button,
  click,
  erase,
  field,
  find,
  follow,
  give,
  inAnotherTab,
  link,
  openId,
  openMore,
  position,
  press,
  reload,
  result,
  solve,
  sow,
  store,
  textOf,
  textsOf,
  type,
  url,
  visit,
  wait,
} from './support/reader';

const card = () => textsOf('.result-card .tally').map(Number);
const place = () => textOf('.set-place p');
const SET = 'puzzles=w301.c102&title=Week+1';

test('a run ignores other progress, keeps markup as text, and clears for the next pupil', async () => {
  await visit('/learn/capture/#capture-puzzle');
  await sow('A1');
  await visit(`/set/?puzzles=capture-puzzle&title=${encodeURIComponent(MARKUP)}`);
  expect(result()).toBe('open');
  await sow('A1');
  await press('See my card');
  await type('Your name (optional)', MARKUP);
  await reload();
  expect([card(), textsOf('h1, #result-title'), find('img')]).toEqual([
    [1, 0, 0],
    [MARKUP, `Result card for ${MARKUP}`],
    null,
  ]);

  await press('Start fresh');
  await press('Clear and start');
  expect(result()).toBe('open');
  await sow('A2');
  await erase();
  expect(result()).toBe('open');
  await press('Skip');
  expect([card(), field('Your name (optional)').value]).toEqual([[0, 0, 0, 1], '']);
});

test('the next pupil to open a link is asked whose work it is, and a reload is not', async () => {
  await visit('/set/?puzzles=c102');
  await solve();
  await press('See my card');
  await type('Your name (optional)', 'Red');
  await reload();
  expect([card(), find('dialog')]).toEqual([[1, 0, 0], null]);

  await visit('/set/?puzzles=c102');
  expect(textOf('dialog')).toMatch(/Are you .?Red.?\?/);
  await press('Yes, go on');
  await reload();
  expect([card(), find('dialog')]).toEqual([[1, 0, 0], null]);

  await visit('/set/?puzzles=c102');
  await press('Start fresh');
  await press('Clear and start');
  expect([openId(), result(), find('dialog')]).toEqual(['c102', 'open', null]);
});

test('a run asks who is playing after a learner was chosen in another tab', async () => {
  await visit('/learners/');
  await addLearner('Green');
  await addLearner('Blue');
  await visit('/set/?check=a');
  await press('Blue');
  await press('I don’t know yet');
  expect([find('dialog'), place()]).toEqual([null, 'Question 2 of 10']);
  await inAnotherTab(() => choose(sharers()[0].id));
  expect([find('dialog').id, place()]).toEqual(['who', 'Question 1 of 10']);
});

test('assigned lessons lead back to a card that holds only this run', async () => {
  await visit('/learn/extra-turn/#exact-count');
  await solve();
  await visit('/set/?lessons=extra-turn');
  await visit(`${link(/^Go: /).getAttribute('href')}#opening-move`);
  await solve();
  await vi.dynamicImportSettled();
  await visit('/set/?lessons=extra-turn#mine');
  expect([textOf('.set-lessons'), find('dialog')]).toEqual([expect.stringContaining('1 of 4 done'), null]);
  await press('See my card');
  expect(card()).toEqual([1, 0, 0, 3]);
});

test('an assigned lesson ends on what was done in the assignment', async () => {
  store({ 'last-stone:progress': { solved: ['starting-board', 'find-your-store', 'find-facing-pit'] } });
  await visit('/learn/setup/?lessons=setup#recap');
  await vi.dynamicImportSettled();
  await wait();
  expect([textOf('.lesson-end'), find('#recap').dataset.stars]).toEqual([
    expect.stringContaining('3 steps are left'),
    '0',
  ]);
});

test.each([
  ['a', 8],
  ['b', 7],
])('rules check %s gives no help and one try, and %i right is a pass or not', async (form, right) => {
  await visit(`/set/?check=${form}`);
  await openMore();
  expect(link('Open in the analysis board')).toBeUndefined();
  for (const [index, question] of checkQuestions(form).entries()) {
    expect([openId(), all('.stage-sheet > .actions button').length]).toEqual([question.id, 1]);
    if (index < right) await give(drillFor(question).solution());
    // A reload after an answer is no second try.
    await (index === 0 ? reload() : click(find('.stage-sheet > .actions button')));
  }
  expect(textOf('.result-card')).toContain(wordsFor('en').check.score({ solved: right, count: 10 }));
  expect(all('.certificate')).toHaveLength(right >= 8 ? 1 : 0);
});

test.each([
  ['/set/', 'names no puzzles'],
  ['/set/?puzzles=c102.<b>c199', 'unknown puzzle: <b>c199'],
  ['/print/worksheet/?puzzles=c199', 'unknown puzzle: c199'],
  ['/teachers/?puzzles=c199', 'unknown puzzle: c199'],
  ['/embed/?puzzle=c199', 'unknown puzzle: c199'],
  [`/set/?puzzles=${puzzleIds(61).join('.')}`, 'at most 60'],
])('%s says what is wrong with it', async (route, cause) => {
  await visit(route);
  expect([alert(), position()]).toEqual([expect.stringContaining(cause), undefined]);
});

test('a failed download can be tried again', async () => {
  browser.downloadFaults = ['fails'];
  await visit('/set/?puzzles=c102');
  expect(alert()).toContain('did not download');
  await press('Try again');
  expect(openId()).toBe('c102');
});

test('a follow-up reteaches the rule, and then shows the mistake again', async () => {
  await visit(linkFor('puzzles=w301', 'Sam', 'AAAAA', 'C'));
  await follow('Make a follow-up set');
  expect(field('Link').value).toMatch(/f08/);
  await visit(field('Link').value);

  expect(textOf('#their-store h2')).toBe('Always skip your opponent’s store.');
  await press('Next');
  for (let question = 1; question <= 3; question++) {
    expect(place()).toBe(`Puzzle ${question} of 3`);
    const [{ cell }] = drillFor(puzzleNamed(openId())).solution();
    await give([{ cell: (cell + 13) % 14 }]);
    await press('Skip');
  }
  await type('Your name', 'Sam');
  await follow('Link for the teacher');
  await press('I am the teacher. Add it here');
  expect(textsOf('#misconceptions li')).toEqual([expect.stringMatching(/^Sows into the other store/)]);
  expect(textOf('main')).not.toContain('secure');
});

test('a follow-up on other rules is played, printed and marked under those rules', async () => {
  await visit(linkFor('lessons=variants', 'Sam', 'AAAAA', '010000'));
  expect(link('Open the lesson: Other rules').getAttribute('href')).toBe('/learn/variants/#leftovers-to-emptier');
  await follow('Make a follow-up set');
  expect(textOf('.link-maker')).toContain('This follow-up practices: Other rules.');
  const set = field('Link').value;

  await visit(set.replace('/set/', '/print/worksheet/'));
  expect(textOf('.worksheet-page h3')).toMatch(/^1\. Leftovers go to whoever went out\. You sow A\d\. Who wins\?$/);
  expect(textsOf('.to-circle span')).toHaveLength(3);

  await visit(set);
  expect(textOf('.exercise')).toContain('Standard rules, but: Leftovers go to whoever went out');
  await solve();
  await press('See my card');
  await type('Your name', 'Sam');
  await follow('Link for the teacher');
  await press('I am the teacher. Add it here');
  expect(textOf('#needs')).toContain('secure in: Other rules.');
});

test('a fifth mistake is named, with a link of its own, for the class and for the pupil', async () => {
  await visit(linkFor('puzzles=f0401.f0501.f0701.f0801.f0901', 'Sam', 'AAAAA', '579CE'));
  const expectFifth = () => {
    expect(link('Make a follow-up set').href).not.toContain('f09');
    expect(textOf('.left-out')).toContain('Skips the starting pit on a lap');
    expect(link('Make part 2').href).toMatch(
      /puzzles=f09\d\d\.f09\d\d\.f09\d\d&title=Follow-up%3A\+Part\+2\+%C2%B7\+(?!Follow)/,
    );
  };
  expectFifth();
  await press('Sam');
  expectFifth();
});

test('the card shares its link, and shows nobody else’s results', async () => {
  browser.offerShareSheet();
  await visit(linkFor(SET, 'Classmate', 'AAAAA', '30'));
  await visit(`/set/?${SET}`);
  await solve();
  await press('Next');
  await press('Skip');
  expect(card()).toEqual([1, 0, 0, 1]);
  await type(/^Your name/, 'Sam');
  await press('Share');
  expect(browser.shared).toContain('/teachers/class/#name=Sam&');

  await follow('Link for the teacher');
  await reload();
  expect(textOf('main')).toContain('Your teacher does not have this yet');
  expect(textOf('main')).not.toContain('Classmate');
  await press('I am the teacher. Add it here');
  expect(totals()).toEqual(['Classmate 1/2', 'Sam 1/2']);
});

test('the next pupil erases nothing, is warned of a name that is taken, and can be renamed', async () => {
  await visit('/set/?puzzles=w101');
  await solve();
  await press('See my card');
  await type(/^Your name/, 'Sam');
  await press('Next student');
  await type('Nickname (optional)', 'sam ');
  expect(alert()).toContain('already has that name');
  await type('Nickname (optional)', 'Kit');
  await press('Save');
  expect([openId(), result(), find('dialog')]).toEqual(['w101', 'open', null]);

  await visit('/learners/');
  await press('Sam');
  await press(/^Change/);
  await type('Nickname (optional)', 'Samuel');
  await press('Save');
  await visit('/set/?puzzles=w101');
  await press('Samuel');
  expect(textOf('#result-title')).toBe('Result card for Samuel');
});

describe('on a projector', () => {
  const key = async (name) => (fireEvent.keyDown(document.body, { key: name }), wait());

  test('a clicker moves a set on and back, and the next class starts at the beginning', async () => {
    await visit('/embed/set/?puzzles=c102.c103');
    await solve();
    await key('PageDown');
    expect(textOf('.asking')).toBe('Press again to move on.');
    await key('PageDown');
    expect([openId(), result()]).toEqual(['c103', 'open']);
    await press('Skip');
    expect(find('.set-ending')).not.toBeNull();
    await key('PageUp');
    expect(openId()).toBe('c103');
    await key('PageUp');
    expect(openId()).toBe('c102');
    await press('Next');
    await reload();
    expect([openId(), result(), records.runs.read().runs]).toEqual(['c102', 'open', []]);
  });

  test('cures work too', async () => {
    await visit('/embed/set/?puzzles=f1401.f1451');
    expect(openId()).toBe('nothing-facing');
    for (const name of ['PageDown', 'PageDown']) await key(name);
    await solve('f1401');
    expect([openId(), result()]).toEqual(['f1401', 'solved']);

    await visit('/embed/?puzzle=f1901');
    await solve('f1901');
    expect(result()).toBe('solved');
  });

  test('a bad position is explained, and an illegal move stops the board', async () => {
    await visit('/embed/?position=1.2.3');
    expect([alert(), position()]).toEqual([expect.stringContaining('This has 3 numbers'), undefined]);
    await visit('/embed/?position=2.3.0.1.4.5.6-4.3.2.5.4.3.6-a&moves=a1.a2');
    expect([alert(), position()]).toEqual([
      expect.stringContaining('Move 2, A2, is illegal'),
      '0.4.0.1.4.5.12-4.3.2.0.4.3.6-b',
    ]);
  });

  test('a position can be put back as it was linked, after a reload too', async () => {
    await visit('/embed/?moves=a3');
    await sow('A6');
    await reload();
    expect(url()).toContain('moves=a3.a6');
    await press(wordsFor('en').game.restart());
    expect([position(), button('Undo')]).toEqual(['4.4.0.5.5.5.1-4.4.4.4.4.4.0-a', undefined]);
  });
});
