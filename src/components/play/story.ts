import { finish, leaderOf } from '../../engine';
import type { GameState } from '../../engine';
import type { Words } from '../../i18n';
import type { Feedback } from '../playback/LiveBoard';
import { tellEnding, tellRefusal, tellResult } from '../telling/narrate';
import { isHuman } from './match';
import { playersOf, tellTurn, turnsOf } from './people';
import type { People } from './people';
import type { PlayState } from './state';

export interface Story {
  /** The latest turn, or why a tap did nothing. */
  readonly feedback: Feedback;
  /** The reader's own turn, which stays in view while the computer's reply is told. */
  readonly earlier?: string;
}

export function tellStory(t: Words, { match, cause, refused }: PlayState, now: GameState, people: People): Story {
  const turns = turnsOf(now.steps);
  const [before, latest] = [turns.at(-2), turns.at(-1)];
  const { position } = now;
  const players = playersOf(people, now.swapped);

  function tellStart(): string {
    const closed = finish(position, match.game.rules);
    if (closed) return tellEnding(t, closed.ending, closed.position.board, players);
    if (position.turn === 'end') return tellResult(t, position.board, players);
    const facts = { name: players[position.turn].name, side: position.turn.toUpperCase() };
    return players[position.turn].isReader ? t.play.youStart(facts) : t.play.starts(facts);
  }

  const earlier = before && latest && !isHuman(match, latest[0].person) ? tellTurn(t, before, people) : undefined;
  if (refused) {
    const { reason, cell } = refused;
    return { earlier, feedback: { text: reason === 'wait' ? t.play.wait() : tellRefusal(t, reason, cell) } };
  }
  const winner = position.turn === 'end' ? leaderOf(position.board) : 'tie';
  const feedback: Feedback = {
    tone: winner !== 'tie' && players[winner].isReader ? 'good' : undefined,
    lead: cause === 'undone' ? t.play.undone() : undefined,
    text: latest ? tellTurn(t, latest, people) : tellStart(),
  };
  return { earlier, feedback };
}
