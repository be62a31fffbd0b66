import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatMoves, presets, replay } from '../../../src/engine';
import { peopleOf } from '../../../src/components/game/people';
import { wordsFor } from '../../../src/i18n';
import { tellTurn, turnsOf } from '../../../src/narration/turns';
import { gameSoFar } from '../../../src/state/game/hand';
import { reduceMatch } from '../../../src/state/game/match';
import { formatMatch, namesMatch, parseMatch, rematch, reviveKalah } from '../../../src/state/game/play';
import { toSaved } from '../../../src/state/game/saving';

const read = (link, rules = presets.standard) => parseMatch(link, rules);
function matchOf(link, rules = presets.standard) {
  const parsed = read(link, rules);
  if (!parsed.ok) throw new Error(parsed.error.code);
  return parsed.value;
}
const after = (link, ...requests) => requests.reduce(reduceMatch, matchOf(link));
const movesOf = (match) => formatMoves(gameSoFar(match).actions);
const tap = (cell) => ({ kind: 'tap', cell });
const [undo, redo, swap, stay] = ['undo', 'redo', 'swap', 'stay'].map((kind) => ({ kind }));

describe('a link', () => {
  test.each([
    ['rules=standard', 'rung-1', 'first'],
    ['moves=a1', 'rung-1', 'second'],
    ['position=4.4.4.4.4.4.0-4.4.4.4.4.4.0-b', 'rung-1', 'second'],
    ['rules=vying&moves=a2.swap', 'rung-1', 'first'],
    ['moves=a1&SEAT=First&opponent=+Hard.', 'rung-8', 'first'],
    ['opponent=easy', 'rung-1', 'first'],
    ['opponent=medium', 'rung-6', 'first'],
    ['moves=a1&opponent=friend', 'friend', 'first'],
  ])('%s seats the reader against %s as %s', (link, opponent, seat) =>
    expect(matchOf(link)).toMatchObject({ opponent, seat }),
  );

  test('that names only the players keeps the default rules', () => {
    expect(namesMatch('?opponent=friend')).toBe(true);
    expect(namesMatch('?utm_source=mail')).toBe(false);
    expect(matchOf('opponent=friend', presets.vying).game.rules).toEqual(presets.vying);
    expect(matchOf('moves=a1', presets.vying).game.rules).toEqual(presets.standard);
  });

  test.each(['opponent', 'seat'])('with an unknown %s is refused', (name) =>
    expect(read(`${name}=cat`)).toMatchObject({ ok: false, error: { code: 'unknown-value', name } }),
  );

  test('stops before an illegal move', () =>
    expect(read('moves=a3.a3.b1')).toMatchObject({ value: { at: 1, notice: { illegal: { index: 1 } } } }));
});

describe('a game', () => {
  test('refuses a tap on the computer’s turn', () =>
    expect(after('seat=first', tap(0), tap(8))).toMatchObject({ at: 1, refused: { reason: 'wait' } }));

  test('undoes and redoes the computer’s reply with the reader’s move', () => {
    const link = 'moves=a3.a1.b3.b1&seat=first';
    expect(movesOf(after(link, undo))).toBe('a3');
    expect(movesOf(after(link, undo, undo, undo))).toBe('');
    expect(movesOf(after(link, undo, undo, redo))).toBe('a3');
    expect(movesOf(after(link, undo, redo))).toBe('a3.a1.b3.b1');
    expect(movesOf(after(link, undo, tap(1), redo))).toBe('a3.a2');
  });

  test('undoes one move at a time between friends, and never the computer’s opening', () => {
    expect(movesOf(after('moves=a1.b1&opponent=friend', undo))).toBe('a1');
    expect(movesOf(after('moves=a1&seat=second', undo))).toBe('a1');
  });

  test('takes a reply only if it is legal, and the computer is to move', () => {
    const thinking = after('seat=first', tap(0));
    const reply = { kind: 'reply', action: { kind: 'sow', side: 'b', pit: 1 } };
    expect(movesOf(reduceMatch(thinking, reply))).toBe('a1.b1');
    expect(movesOf([undo, reply].reduce(reduceMatch, thinking))).toBe('');
    expect(reduceMatch(thinking, { ...reply, action: { kind: 'swap' } })).toBe(thinking);
  });

  test('offers the swap once, after the whole first turn', () => {
    const link = 'rules=vying&opponent=friend';
    expect(movesOf(after(link, tap(0), swap))).toBe('a1');
    expect(movesOf(after(link, tap(0), tap(1), swap, swap))).toBe('a1.a2.swap');
    expect(movesOf(after(link, tap(0), tap(1), stay, swap))).toBe('a1.a2');
    expect(movesOf(after('rules=vying', tap(1), swap))).toBe('a2');
  });

  test('keeps a declined swap when it is opened again or the opponent changes', () => {
    const link = 'rules=vying&moves=a1.a2&seat=second';
    expect(movesOf(reduceMatch(reviveKalah(toSaved(after(link, stay))), swap))).toBe('a1.a2');
    expect(movesOf(after(link, stay, { kind: 'players', opponent: 'rung-8', names: [] }, swap))).toBe('a1.a2');
  });

  const custom = 'position=1.0.0.0.2.1.20-1.0.0.0.2.1.20';
  test.each([
    [`${custom}-a&moves=a1&seat=second`, `${custom}-a&seat=second`],
    ['position=0.0.0.0.0.0.23-3.0.0.2.0.0.20-a', 'rules=standard'],
    ['rules=avalanche&seat=second', 'rules=avalanche&seat=first'],
    ['rules=avalanche&seat=second&opponent=friend', 'rules=avalanche&seat=second&opponent=friend'],
    [`${custom}-b&rules=avalanche&moves=b6&seat=first`, `${custom}-b&rules=avalanche&seat=second`],
  ])('%s is played again as %s', (link, again) =>
    expect(rematch(matchOf(link))).toEqual({ ...matchOf(again), id: expect.any(String) }),
  );

  test('stays legal, and round-trips through its link, whatever is asked', () => {
    const request = fc.oneof({ arbitrary: fc.nat(13).map(tap), weight: 4 }, fc.constantFrom(undo, redo, swap, stay));
    const requests = fc.array(request, { maxLength: 80, size: 'max' });
    fc.assert(
      fc.property(fc.constantFrom('standard', 'vying', 'avalanche'), requests, (preset, asked) => {
        const match = after(`rules=${preset}&opponent=friend`, ...asked);
        expect(replay(match.game).illegal).toBeUndefined();
        const { game, opponent, seat } = matchOf(formatMatch(match, match.game));
        expect(match).toMatchObject({ game, opponent, seat });
      }),
    );
  });

  test('is told by person, on both sides of a swap', () => {
    const t = wordsFor('en');
    const match = matchOf('rules=vying&moves=a2.swap.b3.a4&opponent=friend&seat=second');
    const told = turnsOf(replay(match.game).steps).map((turn) =>
      tellTurn(t, turn, peopleOf(t, { ...match, names: ['  ', ' Red '] })),
    );
    expect(told.map((text) => /^.*? (sowed|swapped)/.exec(text)?.[0])).toEqual([
      'Red sowed',
      'Player 1 swapped',
      'Red sowed',
      'Player 1 sowed',
    ]);
  });
});

test('a friend with no name is spoken of by number, with the article that Spanish needs', () => {
  const { first, second } = peopleOf(wordsFor('es'), { ...matchOf('opponent=friend'), names: [' ', 'Rojo'] });
  expect([first.store, second.store]).toEqual(['Almacén del jugador 1', 'Almacén de Rojo']);
});
