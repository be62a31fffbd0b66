import { finish, leaderOf } from '../../engine/core';
import type { GameState } from '../../engine/core';
import type { Words } from '../../i18n';
import { tellEnding, tellRefused, tellResult } from '../../narration/moves';
import type { Player } from '../../narration/players';
import type { Reply } from '../../narration/reply';
import { playersOf, tellTurn, turnsOf } from '../../narration/turns';
import type { People } from '../../narration/turns';
import { isStopped } from '../../state/game/hand';
import type { Match } from '../../state/game/match';
import { deciderOf } from '../../tutor/decider';
import type { Decider } from '../../tutor/decider';

/** Where the reader's row is on the screen. */
export type NearRow = 'bottomRow' | 'leftRow' | 'rightRow';

function tellStart(t: Words, { game }: Match, { position, swapped }: GameState, people: People, row: NearRow): string {
  const players = playersOf(people, swapped);
  const closed = finish(position, game.rules);
  if (closed) return tellEnding(t, closed.ending, closed.position.board, players);
  const mover = position.turn === 'b' ? 'b' : 'a';
  const facts = { name: players[mover].name, side: mover.toUpperCase(), row: t.play[row]() };
  return players[mover].isReader ? t.play.youStart(facts) : t.play.starts(facts);
}

/** The latest turn in full, or why a tap did nothing. */
export function tellStory(t: Words, match: Match, now: GameState, people: People, row: NearRow): Reply {
  const refusal = tellRefused(t, match);
  if (refusal) return { text: refusal };
  const latest = turnsOf(now.steps).at(-1);
  const isOver = now.position.turn === 'end' || isStopped(match);
  if (isOver) return tellEnd(t, match, now, people);
  const text = latest ? tellTurn(t, latest, people) : tellStart(t, match, now, people, row);
  return { text: match.isUndone ? `${t.play.undone()} ${text}` : text };
}

const tellDecider = (t: Words, { kind, number, count }: Decider, { isReader, name }: Player): string =>
  kind === 'Sweep' ? t.gameEnd.sweep() : t.gameEnd[`${isReader ? 'your' : 'their'}${kind}`]({ number, count, name });

/** The result, the last turn, and what decided it. */
function tellEnd(t: Words, match: Match, now: GameState, people: People): Reply {
  const players = playersOf(people, now.swapped);
  const { board } = now.position;
  const [latest, winner, decider] = [turnsOf(now.steps).at(-1), leaderOf(board), deciderOf(now.steps)];
  const result = tellResult(t, board, players);
  const turn = latest ? tellTurn(t, latest, people).replace(result, '').trim() : '';
  const moment = decider ? tellDecider(t, decider, players[decider.winner]) : '';
  return {
    tone: winner !== 'tie' && players[winner].isReader ? 'good' : undefined,
    text: [result, isStopped(match) ? t.game.stopped() : turn, moment].join(' ').trim(),
  };
}
