import { applyEvent, labelOf, nextCell, otherSide, play, storeOf } from '../../engine/core';
import type { Cell, Move, Pit } from '../../engine/core';
import { afterMoves, firstAttempt } from '../drill';
import type { Attempt, Drill, Hint } from '../drill';
import type { Exercise } from '../exercise';
import { countingHint } from '../hints';
import { marksOf, routeOf } from '../marks';
import { diagnose } from '../misconceptions';
import type { Note } from '../notes';

/** The reader lifts a pit and taps where each stone falls. */
export function sowDrill({ position, rules }: Exercise, pit: Pit): Drill {
  const move = play(position, pit, rules);
  const { from, sown } = move.summary;
  const route = routeOf(move);
  const pickUp: Note = { code: 'pickUp', pit: labelOf(from) };
  const start: Attempt = { ...firstAttempt(position, pickUp), marks: { from } };
  const droppedIn = ({ hand }: Attempt): number => sown - (hand?.count ?? sown);

  const holding = (dropped: number): Attempt => ({
    ...start,
    position: move.events
      .filter(({ kind }) => kind !== 'skip')
      .slice(0, 1 + dropped)
      .reduce(applyEvent, position),
    hand: { cell: route[dropped - 1] ?? from, count: sown - dropped },
    marks: { from, route: route.slice(0, dropped) },
    notes: [{ code: 'inHand', count: sown - dropped }],
  });

  return {
    start,
    taps: 'any',
    choices: [],
    answer(attempt, answer) {
      if (!('cell' in answer)) return pickUp;
      const dropped = droppedIn(attempt);
      if (!attempt.hand && answer.cell === from) return holding(0);
      if (answer.cell === route[dropped]) {
        if (dropped + 1 < sown) return holding(dropped + 1);
        return { ...afterMoves(start, [move], 'solved', { code: 'right' }), marks: marksOf(move), isSownByHand: true };
      }
      if (!attempt.hand) return pickUp;
      const notes = [wrongDrop(move, attempt.hand.cell, route[dropped], answer.cell)];
      return { ...attempt, result: 'missed', verdict: { code: 'notQuite' }, notes };
    },
    solution: () => [from, ...route].map((cell) => ({ cell })),
    hints: (attempt) => [
      { note: { code: 'hintDirection' }, marks: attempt.marks },
      { note: { code: 'hintNextStone' }, marks: { ...attempt.marks, watch: [route[droppedIn(attempt)]] } },
    ],
  };
}

function wrongDrop({ summary: { mover, from } }: Move, at: Cell, due: Cell, tapped: Cell): Note {
  if (tapped === at) return { code: at === from ? 'startedInSamePit' : 'oneStoneEach' };
  if (nextCell(tapped) === at && at === from) return { code: 'wentClockwise' };
  if (tapped === storeOf(otherSide(mover))) return { code: 'fedTheirStore' };
  if (due === storeOf(mover) && tapped === nextCell(due)) return { code: 'skippedOwnStore' };
  return { code: 'jumpedAhead' };
}

/** Counts up to the last stone, and stops one short of it. */
function towardLanding(move: Move): Hint[] {
  const marks = { route: routeOf(move).slice(0, -1), isCounted: true };
  const relay = move.events.findLast(({ kind }) => kind === 'relay');
  if (relay?.kind !== 'relay') return [{ note: { code: 'hintStores' }, marks: { ...marks, from: move.summary.from } }];
  return [
    { note: { code: 'relayGoesOn' }, marks: countingHint(move).marks },
    { note: { code: 'hintLastHandful', pit: labelOf(relay.cell), count: relay.count }, marks },
  ];
}

/** The reader says where the last stone will fall, and then sees it played. */
export function landingDrill({ position, rules }: Exercise, pit: Pit): Drill {
  const move = play(position, pit, rules);
  const { from, last, sown, relays } = move.summary;
  return {
    start: { ...firstAttempt(position, { code: 'tapHollow' }), marks: { from } },
    taps: 'any',
    choices: [],
    answer(attempt, answer) {
      if (!('cell' in answer)) return { code: 'tapHollow' };
      if (answer.cell === last) return afterMoves(attempt, [move], 'solved', { code: 'right' });
      const mistake = diagnose(move, answer.cell);
      // Whoever taps the ringed pit is picking it up, as they did to sow by hand.
      if (answer.cell === from && !mistake) return { code: 'nowTheLanding' };
      const code = mistake ?? (relays > 0 ? 'relayGoesOn' : undefined);
      const note: Note = code ? { code } : { code: 'countTheRoute', pit: labelOf(from), count: sown };
      const marks = { ...marksOf(move), isCounted: true };
      return { ...afterMoves(attempt, [move], 'missed', { code: 'notQuite' }, note), marks };
    },
    solution: () => [{ cell: last }],
    hints: () => [countingHint(move, 1), ...towardLanding(move)],
  };
}
