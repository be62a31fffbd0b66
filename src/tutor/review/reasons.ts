// Why one line of play is better than another, read from the events of the two.
import { isPitOf, otherSide } from '../../engine/core';
import type { Move, Side } from '../../engine/core';
import { dropsOf } from '../marks';
import { capturedBy } from '../turns';

export type ReasonKind =
  'missedCapture' | 'laterCapture' | 'allowedCapture' | 'missedExtraTurn' | 'gaveExtraTurn' | 'fed' | 'wentOut';

/** How much of something there is in the line that was played, and in the better one. */
export interface Reason {
  readonly kind: ReasonKind;
  readonly played: number;
  readonly better: number;
}

/** A line's moves, turn by turn. The first turn is that of the player under review. */
export function turnsIn(line: readonly Move[]): Move[][] {
  const turns: Move[][] = [];
  line.forEach((move, at) =>
    line[at - 1]?.summary.extraTurn ? turns[turns.length - 1].push(move) : turns.push([move]),
  );
  return turns;
}

const extraTurnsIn = (turn: readonly Move[]): number => turn.filter(({ summary }) => summary.extraTurn).length;

/** What a line has of each thing that a reason can be about. */
function measure(line: readonly Move[], mover: Side): Record<ReasonKind, number> {
  const [own, reply = [], next = []] = turnsIn(line);
  const { out, sweep } = line[line.length - 1].summary.ending ?? {};
  return {
    missedCapture: capturedBy(own),
    laterCapture: capturedBy(next),
    allowedCapture: capturedBy(reply),
    missedExtraTurn: extraTurnsIn(own),
    gaveExtraTurn: extraTurnsIn(reply),
    fed: own.flatMap(dropsOf).filter((cell) => isPitOf(otherSide(mover), cell)).length,
    wentOut: out === mover && sweep?.to === otherSide(mover) ? sweep.count : 0,
  };
}

/** About how many stones one more of each is worth to the player. */
const WORTH: Record<ReasonKind, number> = {
  missedCapture: 1,
  allowedCapture: -1,
  wentOut: -1,
  laterCapture: 0.9,
  missedExtraTurn: 2.5,
  gaveExtraTurn: -2,
  fed: -0.75,
};
const LEAST_WORTH = 1.5;

/** The biggest difference in the better line's favor, if any is big enough to be the reason. */
export function reasonBetween(playedLine: readonly Move[], betterLine: readonly Move[]): Reason | undefined {
  const { mover } = playedLine[0].summary;
  const [played, better] = [playedLine, betterLine].map((line) => measure(line, mover));
  const gained = (kind: ReasonKind): number => (better[kind] - played[kind]) * WORTH[kind];
  // A capture that is only put off to the next turn is not missed.
  const capturesMore = better.missedCapture + better.laterCapture > played.missedCapture + played.laterCapture;
  const kind = (Object.keys(WORTH) as ReasonKind[])
    .filter(
      (each) => gained(each) >= LEAST_WORTH && (capturesMore || !['missedCapture', 'laterCapture'].includes(each)),
    )
    .sort((one, other) => gained(other) - gained(one))
    .at(0);
  return kind && { kind, played: played[kind], better: better[kind] };
}
