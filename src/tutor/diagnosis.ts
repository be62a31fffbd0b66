import { storeOf } from '../engine/core';
import type { Move } from '../engine/core';
import type { Choice } from './drill';
import { drillFor } from './drills';
import type { Exercise } from './exercise';
import { dropsOf } from './marks';
import type { Misconception } from './misconceptions';
import type { NoteCode } from './notes';
import type { Tries } from './tries';

/** The misconception that a wrong answer points to. */
export type Diagnosis =
  | Misconception
  | ('filledStore' | 'wrongStore' | 'wrongFacing' | 'oneStoneEach' | 'miscounted' | 'stoppedRelay')
  | ('passedStore' | 'repeatsAnywhere' | 'missedExtraTurn' | 'chainOrder')
  | (
      | 'capturedOnTheirSide'
      | 'nothingFacing'
      | 'pitNotEmpty'
      | 'repeatsAfterCapture'
      | 'missedCapture'
      | 'smallerCapture'
    )
  | ('missedEnd' | 'forgotSweep' | 'gaveLeftoversAway' | 'leftThreat' | 'storedTooSoon');

const BY_NOTE: Readonly<Partial<Record<NoteCode, Diagnosis>>> = {
  startedInSamePit: 'startedInSamePit',
  skippedStartingPit: 'skippedStartingPit',
  skippedOwnStore: 'skippedOwnStore',
  fedTheirStore: 'fedTheirStore',
  wentClockwise: 'wentClockwise',
  storesStartEmpty: 'filledStore',
  isTheirStore: 'wrongStore',
  faces: 'wrongFacing',
  oneStoneEach: 'oneStoneEach',
  jumpedAhead: 'miscounted',
  countTheRoute: 'miscounted',
  fellShort: 'miscounted',
  relayGoesOn: 'stoppedRelay',
  passedStore: 'passedStore',
  longerChain: 'chainOrder',
  thereIsOne: 'missedCapture',
  biggerCapture: 'smallerCapture',
  captureToBeat: 'smallerCapture',
  forgotSweep: 'forgotSweep',
  gaveLeftoversAway: 'gaveLeftoversAway',
  notSafe: 'leftThreat',
};

/** Why a move that was meant to capture does not. */
function failedCapture({ summary: { landing } }: Move): Diagnosis | undefined {
  if (landing === 'their-side') return 'capturedOnTheirSide';
  if (landing === 'nothing-facing') return 'nothingFacing';
  return landing === 'occupied' ? 'pitNotEmpty' : undefined;
}

function wrongChoice({ code }: Choice, move: Move): Diagnosis | undefined {
  const { mover, ending, captured, extraTurn } = move.summary;
  const saysAgain = code === 'meAgain' || code === 'extraTurn';
  if (ending) return saysAgain || code === 'opponent' ? 'missedEnd' : undefined;
  if (extraTurn) return 'missedExtraTurn';
  if (saysAgain && captured > 0) return 'repeatsAfterCapture';
  if (saysAgain) return dropsOf(move).includes(storeOf(mover)) ? 'passedStore' : 'repeatsAnywhere';
  if (code === 'capture') return failedCapture(move);
  return code === 'turnEnds' && captured > 0 ? 'missedCapture' : undefined;
}

/** Nothing, unless the try has just missed in a way that tells something. */
export function diagnosisOf(exercise: Exercise, { attempt, chosen }: Tries): Diagnosis | undefined {
  const { result, verdict, notes, played, reader } = attempt;
  if (result !== 'missed') return undefined;
  const named = [...notes, verdict].map((note) => note && BY_NOTE[note.code]).find(Boolean);
  const move = played.at(0);
  if (named || !move) return named;
  if (chosen !== undefined) return wrongChoice(drillFor(exercise).choices[chosen], move);
  if (verdict?.code === 'noCapture') return failedCapture(move);
  const hasStored = move.position.board[storeOf(reader)] > move.before.board[storeOf(reader)];
  return 'plan' in exercise.goal && exercise.goal.plan && hasStored ? 'storedTooSoon' : undefined;
}
