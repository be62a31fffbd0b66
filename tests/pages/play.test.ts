// Games on `/play/`, as the reader meets them.
import { describe, expect, test } from 'vitest';
import { formatPosition, parseLink, replay } from '../../src/engine/core';
import { records } from '../../src/storage/registry';
import { browser } from './support/browser';
import {
  alert,
  all,
  button,
  check,
  click,
  erase,
  field,
  find,
  goBack,
  pause,
  pit,
  playOn,
  position,
  press,
  shared,
  reload,
  select,
  sow,
  spoken,
  status,
  store,
  stored,
  textOf,
  textsOf,
  type,
  url,
  visit,
  wait,
} from './support/reader';

const START = '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a';
// A3 earns an extra turn, so the computer stays out of these games.
const AFTER_A3 = '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a';
const VYING = '6.6.6.6.6.6.0-6.6.6.6.6.6.0-a';
const MY_RULES = { 'last-stone:rules': { version: 1, rules: 'rules=vying' } };

const prompt = () => textOf('.prompt');
const shown = () => textOf('#table .said > [aria-hidden]');
const moves = () => textsOf('.move-list button');
const otherGames = () => textsOf('.other-games li');

async function beginOwnGame() {
  await visit('/play/');
  await sow('A3');
}

async function startGame(setUp) {
  await press('New game');
  await setUp?.();
  await press('Start the game');
}

/** The game's link replays, by the engine, to the final board that is shown. */
async function expectFinished() {
  expect(status()).toMatch(/(wins?|tie), \d+.*the game is over/);
  const copied = shared()[0].link;
  const end = replay(parseLink(copied.split('?')[1]).value);
  expect([end.position.turn, moves().length]).toEqual(['end', end.steps.length]);
  expect(position()).toBe(formatPosition(end.position));
}

describe('against the computer', () => {
  test('it swaps after a greedy opening', async () => {
    await visit('/play/?pie=true&moves=a3.a6&seat=first');
    await pause();
    expect(status()).toContain('Chick used the pie rule and swapped');
    expect(spoken(find('.seat-0'))).toMatch(/^B1, your pit/);
    expect(textOf('#table .said > [aria-hidden]')).toMatch(/^Sides are swapped\. .*capture/);
  });

  test('the reader starts a game of Avalanche, and plays it to its end', async () => {
    await visit('/play/');
    await startGame(async () => {
      await select('Who starts', 'Chick');
      await press('Avalanche');
      expect(field('Who starts').value).toBe('first');
    });
    expect(textOf('#table')).toMatch(/Chick.*Avalanche rules/);
    await playOn();
    await expectFinished();
  });

  test('Undo while it thinks drops its reply', async () => {
    await visit('/play/');
    browser.workers = 'held';
    await sow('A1');
    await wait(250);
    expect([browser.held.length, shown()]).toEqual([1, 'Chick is thinking…']);
    await sow('B1');
    expect(status()).toContain('It is not your turn');
    await press('Undo');
    browser.workers = 'working';
    browser.held.forEach((send) => send());
    await press('Hint');
    await pause();
    expect([prompt(), position()]).toEqual([expect.stringContaining('Try A'), START]);
    await press('Redo');
    await pause();
    expect(status()).toContain('Chick sowed');
  });

  test('a failed worker says so, blames no update, and the game goes on after a retry', async () => {
    await visit('/play/');
    browser.workers = 'broken';
    await press('Hint');
    await wait(250);
    expect(prompt()).toContain('No hint was found');
    await sow('A1');
    await wait(250);
    expect([alert(), moves().length]).toEqual([expect.stringContaining('could not find its move'), 1]);
    await press('Try again');
    await wait(250);
    expect(alert()).toMatch(/Check your connection/);
    expect(alert()).not.toMatch(/updat/);
    browser.workers = 'working';
    await press('Try again');
    await pause();
    expect(status()).toContain('Chick sowed');
  });

  test('the move list looks back without losing a move', async () => {
    await visit('/play/?moves=a1.b1&seat=first');
    await click(find('.move-list button'));
    expect(position()).toBe('0.5.5.5.5.4.0-4.4.4.4.4.4.0-b');
    await reload();
    expect([shown(), moves().length]).toEqual(['Move 1 of 2', 2]);
    await press('Play on from here');
    await pause();
    expect(status()).toContain('Chick');
  });

  test('a shuffled start is dealt the same way to both rows, and is said to be practice', async () => {
    await visit('/play/');
    await startGame(async () => {
      await check('Shuffled start');
      expect(textOf('dialog')).toContain('does not count');
      let turn = 0;
      Math.random.mockImplementation(() => (turn++ % 4) / 4);
    });
    expect(position()).toBe('6.6.1.5.5.1.0-6.6.1.5.5.1.0-a');
  });

  test('a finished game stays against whom it was played', async () => {
    await visit('/play/?stones=3&opponent=rung-2');
    await playOn();
    const [heading, keys] = [textOf('.winner h2'), { ...browser.keys }];
    expect(stored('laststone:learner:ladder').tallies).toMatchObject([{ rung: 'rung-2' }]);
    await select('Opponent', 'rung-8');
    expect([textOf('.seat'), moves()]).toEqual([expect.stringContaining('Elephant'), []]);
    expect({ ...browser.keys }).toEqual(keys);
    await goBack();
    expect(textOf('.winner h2')).toBe(heading);
  });

  test('a win from a board that was set up is called practice, and so is its rematch', async () => {
    await visit('/play/?position=0.0.0.0.0.1.30-1.0.0.0.0.0.16-a&opponent=rung-7');
    for (const again of [true, false]) {
      await sow('A6');
      expect([textOf('.winner h2'), shown()]).toEqual(['You win!', 'Only a practice game.']);
      if (again) await press('Rematch');
    }
    expect(records.ladder.read().tallies).toEqual([]);
  });
});

describe('the coach', () => {
  test('warns, hints, and stays off once turned off', async () => {
    await visit('/play/?position=0.4.1.0.0.0.18-0.4.1.1.0.4.18-a');
    expect(prompt()).toBe('Watch out! From B4, they can land in B5 and capture your A2.');
    expect([shown(), all('.threatened .arrow').length]).toEqual(['Chick can capture that pile.', 1]);
    expect(find('#table .face').dataset.mood).toBe('sly');

    await press('Hint');
    await wait(250);
    expect(pit('A2').querySelector('.target')).not.toBeNull();
    expect(prompt()).toMatch(/Try A2. They threaten to capture A2. This moves that pile away.*With perfect play/);

    await check('Coach');
    await reload();
    expect([shown(), button('Hint')]).toEqual(['Tap one of your lit pits.', undefined]);
  });

  test('says when the result is settled', async () => {
    await visit('/play/?position=1.1.1.0.0.0.25-1.0.0.0.0.2.17-b');
    expect(prompt()).toContain('Chick has 25 of the 48 stones.');
  });
});

describe('between two people', () => {
  const nameGame =
    (...names) =>
    async () => {
      await check('Two players');
      for (const [place, name] of names.entries()) await type(`Player ${place + 1}’s name`, name);
    };

  test('a whole game is played, and their names stay text', async () => {
    await visit('/play/');
    await startGame(async () => {
      await nameGame('', '<b>Red</b>')();
      await select('Who starts', '<b>Red</b>');
    });
    expect(status()).toBe('<b>Red</b> plays A and moves first.');
    expect(spoken(pit('B1'))).toMatch(/Player 1’s pit/);
    await playOn();
    await expectFinished();
  });

  test('names belong to their game, and Cancel renames nobody', async () => {
    await visit('/play/');
    await startGame(nameGame('Red', 'Blue'));
    await sow('A3');
    await press('New game');
    await nameGame('Green', 'Gold')();
    await press('Cancel');
    await reload();
    expect(spoken(pit('A1'))).toMatch(/Red’s pit/);

    await startGame(nameGame('Blue', 'Red'));
    await click(find('.other-games button'));
    expect(spoken(pit('Red’s store'))).toMatch(/^Red’s store, 1 stone,/);
  });

  test.each([
    ['in Arabic is set apart from the words around it', 'أحمر', '\u2068أحمر\u2069'],
    ['cannot reverse the story', 'Red\u202e', 'Red'],
  ])('a name %s', async (_, name, told) => {
    await visit('/play/?opponent=friend');
    await type('Player 1’s name', name);
    await sow('A3');
    expect(spoken(find('[data-cell="6"]'))).toMatch(new RegExp(`^${told}’s store, 1 stone,`));
    expect(status().startsWith(`${told} sowed`)).toBe(true);
  });

  test('a game that is settled can be ended, and stays ended', async () => {
    await visit('/play/?opponent=friend&position=1.2.0.2.3.1.24-2.1.3.0.1.2.6-a&moves=a5');
    expect(textOf('#table')).toContain('more than half');
    await press('End the game now');
    await reload();
    expect([status(), textsOf('.score-bar strong')]).toEqual([expect.stringContaining('wins, 25 to 6'), ['6', '25']]);
  });
});

describe('saved games', () => {
  test('playing on in a link keeps both games', async () => {
    await beginOwnGame();
    await visit('/play/?position=2.3.0.1.4.5.6-4.3.2.5.4.3.6-a&opponent=friend');
    await sow('A1');
    const linked = position();
    expect(url()).toMatch(/moves=a1/);
    await reload();
    expect(position()).toBe(linked);

    await press(/^Back to my game/);
    expect([position(), url()]).toEqual([AFTER_A3, '/play/']);
    await press(/^Go on with this game/);
    expect(position()).toBe(linked);
  });

  test('settings and a new game do not destroy the game in progress', async () => {
    await beginOwnGame();
    await select('Opponent', 'rung-8');
    await press('New game');
    await press('Vying rules');
    await press('Cancel');
    expect(position()).toBe(AFTER_A3);

    await startGame();
    expect(position()).toBe(START);
    await press(/Standard rules · Elephant · 1 move/);
    expect(position()).toBe(AFTER_A3);
  });

  test('an erase in another tab leaves nothing of the game, here or behind Back', async () => {
    await beginOwnGame();
    await visit('/play/?opponent=friend');
    await type('Player 1’s name', 'Red');
    await sow('A1');
    await erase();
    expect([position(), field('Opponent').value, Object.keys(browser.keys)]).toEqual([START, 'rung-1', []]);
    await goBack();
    expect(position()).toBe(START);
  });

  test('a linked game keeps its declined swap, and is pointed to from a fresh board', async () => {
    await visit('/play/?rules=vying&moves=a1.a2&seat=second');
    await press('Stay as B');
    await reload();
    expect(prompt()).toContain('Watch out!');

    await visit('/play/');
    await press('1 unfinished game');
    expect(document.activeElement).toBe(find('.other-games'));
    await press(/^Go on with this game/);
    expect(prompt()).toContain('Watch out!');
  });

  test('every unfinished game is kept, and its row tells it from the others', async () => {
    for (const stones of [1, 2, 3, 4, 5, 6, 7]) {
      await visit(`/play/?position=4.4.4.4.4.4.${stones}-4.4.4.4.4.4.0-a&opponent=friend`);
      await sow('A1');
    }
    await visit('/play/');
    expect(new Set(otherGames()).size).toBe(7);
    await press('Remove');
    await press('Remove');
    expect(otherGames()).toHaveLength(6);
  });

  test('a finished game can be looked at again', async () => {
    await visit('/play/?position=0.0.0.0.0.1.25-0.2.0.1.0.2.17-a');
    await sow('A6');
    await visit('/play/');
    await press(/^Look back at this game/);
    expect(position()).toBe('0.0.0.0.0.0.26-0.0.0.0.0.0.22-end');
  });

  test('a new game takes the default rules, and corrupt data does no harm', async () => {
    store({
      'last-stone:rules': { version: 1, rules: 'stones=3' },
      'last-stone:games': { version: 1, games: [{ link: 'moves=zz', at: 7, isAside: false }] },
    });
    await visit('/play/');
    expect([position(), otherGames()]).toEqual(['3.3.3.3.3.3.0-3.3.3.3.3.3.0-a', []]);
  });

  test('New game takes the saved rules, though another game is unfinished', async () => {
    store({
      ...MY_RULES,
      'last-stone:games': { version: 1, games: [{ link: 'moves=a3&opponent=friend', at: 1, isAside: false }] },
    });
    await visit('/play/');
    expect(position()).toBe(AFTER_A3);
    await startGame();
    expect(position()).toBe(VYING);
  });

  test('Back from a new game returns to the one before', async () => {
    await visit('/play/?moves=a3&opponent=friend');
    await startGame();
    expect(position()).toBe(START);
    await goBack();
    expect([position(), url()]).toEqual([AFTER_A3, expect.stringContaining('moves=a3')]);
  });

  test('Back finds the reader’s own game as it stands', async () => {
    await visit('/play/');
    await select('Opponent', 'friend');
    await sow('A3');
    await visit('/');
    await visit('/play/');
    await sow('A1');
    await goBack(2);
    expect(moves()).toHaveLength(2);
    await startGame();
    await goBack();
    await visit('/play/');
    expect(moves()).toHaveLength(2);
  });

  test('the reader’s own game lies as they left it, whatever link brought them to it', async () => {
    await beginOwnGame();
    await visit('/play/?mirror=true');
    expect([position(), find('.mirrored')]).toEqual([AFTER_A3, null]);
  });
});

test('a link that cannot be played as written says why', async () => {
  await visit('/play/?opponent=<b>cat</b>');
  expect(alert()).toContain('“<b>cat</b>” is an unknown choice for “opponent”');

  await visit('/play/?moves=a3.a3');
  await reload();
  expect([alert(), position()]).toEqual([expect.stringContaining('Move 2, A3, is illegal'), AFTER_A3]);

  await visit('/play/?position=1.2.3&rules=vying');
  expect([alert(), position()]).toEqual([expect.stringContaining('This has 3 numbers'), VYING]);

  await visit('/play/?position=0.0.0.0.0.0.23-3.0.0.2.0.0.20-a');
  expect(status()).toContain('Chick wins, 25 to 23.');
});
