import { finish, leaderOf } from '../../engine';
import type { GameState } from '../../engine';
import { isStopped } from '../../gameplay';
import type { Words } from '../../i18n';
import { tellEnding, tellRefused, tellResult } from '../../narration/moves';
import type { Reply } from '../../narration/reply';
import { playersOf, tellTurn, turnsOf } from '../../narration/turns';
import type { People } from '../../narration/turns';
import { isHuman } from './match';
import type { Match } from './match';

function tellStart(t: Words, { game }: Match, { position, swapped }: GameState, people: People): string {
  const players = playersOf(people, swapped);
  const closed = finish(position, game.rules);
  if (closed) return tellEnding(t, closed.ending, closed.position.board, players);
  if (position.turn === 'end') return tellResult(t, position.board, players);
  const facts = { name: players[position.turn].name, side: position.turn.toUpperCase() };
  return players[position.turn].isReader ? t.play.youStart(facts) : t.play.starts(facts);
}

/** The latest turn, or why a tap did nothing. */
export function tellStory(t: Words, match: Match, now: GameState, people: People): Reply {
  const refusal = tellRefused(t, match);
  if (refusal) return { text: refusal };
  const latest = turnsOf(now.steps).at(-1);
  const isOver = now.position.turn === 'end' || isStopped(match);
  const winner = isOver ? leaderOf(now.position.board) : 'tie';
  const text = latest ? tellTurn(t, latest, people) : tellStart(t, match, now, people);
  // The result ends the story of the last turn, but is what the reader wants first.
  const result = isOver ? tellResult(t, now.position.board, playersOf(people, now.swapped)) : '';
  return {
    tone: winner !== 'tie' && playersOf(people, now.swapped)[winner].isReader ? 'good' : undefined,
    lead: match.isUndone ? t.play.undone() : result || undefined,
    text: isStopped(match) ? t.game.stopped() : text.slice(0, text.length - result.length).trimEnd(),
  };
}

/** The reader's own turn, once the computer's reply has taken its place. */
export function tellEarlier(t: Words, match: Match, now: GameState, people: People): string | undefined {
  const turns = turnsOf(now.steps);
  const [before, latest] = [turns.at(-2), turns.at(-1)];
  return before && latest && !isHuman(match, latest[0].person) ? tellTurn(t, before, people) : undefined;
}
