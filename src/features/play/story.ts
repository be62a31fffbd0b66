import { finish, leaderOf } from '../../engine/core';
import type { GameState } from '../../engine/core';
import { isStopped } from '../../gameplay';
import type { Words } from '../../i18n';
import { tellEnding, tellRefused, tellResult } from '../../narration/moves';
import type { Player } from '../../narration/players';
import type { Reply } from '../../narration/reply';
import { playersOf, tellTurn, turnsOf } from '../../narration/turns';
import type { People } from '../../narration/turns';
import { deciderOf } from '../../tutor/decider';
import type { Decider } from '../../tutor/decider';
import { isHuman } from './match';
import type { Match } from './match';

function tellStart(t: Words, { game }: Match, { position, swapped }: GameState, people: People): string {
  const players = playersOf(people, swapped);
  const closed = finish(position, game.rules);
  if (closed) return tellEnding(t, closed.ending, closed.position.board, players);
  const mover = position.turn === 'b' ? 'b' : 'a';
  const facts = { name: players[mover].name, side: mover.toUpperCase() };
  return players[mover].isReader ? t.play.youStart(facts) : t.play.starts(facts);
}

/** The latest turn, or why a tap did nothing. */
export function tellStory(t: Words, match: Match, now: GameState, people: People): Reply {
  const refusal = tellRefused(t, match);
  if (refusal) return { text: refusal };
  const latest = turnsOf(now.steps).at(-1);
  const isOver = now.position.turn === 'end' || isStopped(match);
  if (isOver) return tellEnd(t, match, now, people);
  const text = latest ? tellTurn(t, latest, people) : tellStart(t, match, now, people);
  return { lead: match.isUndone ? t.play.undone() : undefined, text };
}

const tellDecider = (t: Words, { kind, number, count }: Decider, { isReader, name }: Player): string =>
  kind === 'Sweep' ? t.gameEnd.sweep() : t.gameEnd[`${isReader ? 'your' : 'their'}${kind}`]({ number, count, name });

/** The last turn and the result are drawn on the end screen. What is left to read is the sweep, and what decided it. */
function tellEnd(t: Words, match: Match, now: GameState, people: People): Reply {
  const players = playersOf(people, now.swapped);
  const { board } = now.position;
  const [latest, winner, decider] = [turnsOf(now.steps).at(-1), leaderOf(board), deciderOf(now.steps)];
  const result = tellResult(t, board, players);
  const ending = now.steps.at(-1)?.move?.summary.ending;
  const withoutResult = (text: string): string => text.slice(0, -result.length).trimEnd();
  const stopped = isStopped(match) ? t.game.stopped() : '';
  const sweep = ending ? withoutResult(tellEnding(t, ending, board, players)) : stopped;
  const turn = ending && latest ? withoutResult(tellTurn(t, latest, people)).slice(0, -sweep.length) : '';
  const moment = decider ? tellDecider(t, decider, players[decider.winner]) : '';
  const drawn = `${result} ${turn}`;
  return {
    tone: winner !== 'tie' && players[winner].isReader ? 'good' : undefined,
    text: `${drawn}${sweep} ${moment}`.trim(),
    drawn: drawn.length,
  };
}

/** The reader's own turn, once the computer's reply has taken its place. */
export function tellEarlier(t: Words, match: Match, now: GameState, people: People): string | undefined {
  const turns = turnsOf(now.steps);
  const [before, latest] = [turns.at(-2), turns.at(-1)];
  return before && latest && !isHuman(match, latest[0].person) ? tellTurn(t, before, people) : undefined;
}
