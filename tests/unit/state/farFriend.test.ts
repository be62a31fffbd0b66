import { expect, test } from 'vitest';
import { presets } from '../../../src/engine';
import { newGame } from '../../../src/engine/core';
import { linkForFriend, receive } from '../../../src/state/game/farFriend';
import { canTakeBack, newMatch, reduceMatch } from '../../../src/state/game/match';
import { rematch } from '../../../src/state/game/play';

const after = (match, ...requests) =>
  requests.reduce(
    (now, each) => reduceMatch(now, typeof each === 'number' ? { kind: 'tap', cell: each } : each),
    match,
  );
const start = { ...newMatch(newGame(presets.standard), 'far'), id: 'far-k7' };
const played = after(start, 2, 5);
const opened = after(played, { kind: 'sent', game: played.game });
const link = (moves, seat = 'first') => `friend=k7&seat=${seat}&rules=standard&moves=${moves}`;

test('a link holds the game and the friend’s seat, and they see the whole turn played', () => {
  expect(linkForFriend(opened)).toBe(link('a3.a6', 'second'));
  expect(receive(linkForFriend(opened), 'k7')).toMatchObject({
    news: 'invited',
    match: { seat: 'second', at: 2, played: 2 },
  });
});

test('only an unsent turn can be undone, and the other side never played', () => {
  expect(after(start, 2, 5, { kind: 'undo' }).game.actions).toHaveLength(1);
  expect(after(opened, { kind: 'undo' }, 7).game).toBe(opened.game);
  const { match } = receive(link('a3.a6.b1'), 'k7', opened);
  expect(canTakeBack(match)).toBe(false);
  expect(after(match, { kind: 'jump', at: 0 }, 0)).toMatchObject({ game: match.game, at: 3 });
});

const later = receive(link('a3.a6.b1.a1.b3'), 'k7', after(receive(link('a3.a6.b1'), 'k7', opened).match, 0)).match;

test.each([
  ['own', link('a3.a6', 'second')],
  ['repeated', link('a3.a6.b1.a1.b3')],
  ['older', link('a3.a6.b1')],
  ['rewritten', link('a3.a6.b3')],
  ['rewritten', `${link('a3.a6.b1.a1.b3')}&capture=empty`],
  ['damaged', link('a3.a6.b1.a1')],
  ['damaged', link('a3.a6.b')],
  ['damaged', link('a3.a3')],
  ['damaged', 'friend=k7'],
  ['damaged', 'friend=k7&seat=first&rules=standard'],
  ['otherSeat', link('a3.a6.b1.a1.b3.a4', 'second')],
])('a link is refused as %s: %s', (refusal, search) => expect(receive(search, 'k7', later)).toMatchObject({ refusal }));

test('moves that the reader made on another device are taken in, and named', () => {
  expect(receive(link('a3.a6.b1.a1.b3'), 'k7', opened).news).toBe('elsewhere');
});

test('whoever asks for a rematch opens it, as a new game', () => {
  const again = rematch(receive(linkForFriend(opened), 'k7').match);
  expect([again.seat, again.id === 'far-k7', again.at]).toEqual(['first', false, 0]);
});
