import type { Cell, Refusal } from '../engine/core';

type Bare<Code extends string> = Record<Code, object>;

/** Why an answer in the Oware lesson is wrong, or the hint for a kind of goal. */
export type OwareSaying =
  | 'kalahSowing'
  | 'kalahLap'
  | 'kalahCapture'
  | 'countAgain'
  | 'noCapture'
  | 'takesMore'
  | 'noWin'
  | 'mustFeed'
  | OwareGoal;

export type OwareGoal = 'landing' | 'capture' | 'biggest' | 'feed' | 'win';

/** Everything the tutor can say, as a code and the facts that go with it. A `pit` is a label such as `A3`. */
export interface NoteFacts
  extends
    Bare<'nowTheLanding'>,
    Bare<'tapPit' | 'tapHollow' | 'tapChoice' | 'tapEachPit' | 'tapPitOrNone' | 'backAtStart' | 'alreadySolved'>,
    Bare<'right' | 'notQuite' | 'noCapture' | 'noExtraTurn' | 'gotCapture' | 'gotExtraTurn' | 'goOn'>,
    Bare<
      | 'lookForAnyEmptyPit'
      | 'lookInBothRows'
      | 'skippedStartingPit'
      | 'storesStartEmpty'
      | 'isYourStore'
      | 'isTheirStore'
      | 'storeFacesNothing'
    >,
    Bare<'startedInSamePit' | 'skippedOwnStore' | 'fedTheirStore' | 'wentClockwise' | 'oneStoneEach' | 'jumpedAhead'>,
    Bare<'lookForEmptyPit' | 'captureInOneMove' | 'passedStore' | 'noneIsRight' | 'thereIsOne' | 'safe' | 'notSafe'>,
    Bare<
      | 'betterMove'
      | 'youWin'
      | 'winLost'
      | 'tieAtBest'
      | 'playsOn'
      | 'captureOnOwnSide'
      | 'onlyStoreRepeats'
      | 'forgotSweep'
      | 'gaveLeftoversAway'
      | 'swapped'
      | 'stayed'
    >,
    Bare<'hintFill' | 'hintStoreShape' | 'hintStoreSide' | 'hintFacing' | 'hintFacingRing' | 'hintDirection'>,
    Bare<
      | 'hintNextStone'
      | 'relayGoesOn'
      | 'hintStores'
      | 'hintExtraTurn'
      | 'hintCapture'
      | 'hintBiggest'
      | 'hintChain'
      | 'hintCombination'
    >,
    Bare<'hintHoard' | 'hintStarve' | 'hintTwoThreats' | 'notTwoThreats'>,
    Bare<'hintLookAhead' | 'hintNoneFits' | 'hintExtraTurnFirst' | 'hintStartAgain' | 'hintLastStone' | 'hintPie'> {
  refused: { reason: Refusal; cell: Cell };
  alreadyFull: { pit: string; count: number };
  pitsToFill: { count: number };
  filled: { each: number; total: number };
  isPit: { pit: string };
  faces: { pit: string; facing: string };
  pickUp: { pit: string };
  inHand: { count: number };
  countTheRoute: { pit: string; count: number };
  fellShort: { count: number };
  biggerCapture: { count: number };
  captureToBeat: { count: number };
  chainSoFar: { count: number };
  longerChain: { count: number };
  settled: { count: number; total: number };
  notSettled: { count: number; needed: number };
  winAtBest: { count: number };
  twoThreats: { pit: string; other: string };
  theyCapture: { count: number };
  betterBy: { count: number };
  loseAtBest: { count: number };
  hintPitsLeft: { count: number };
  hintCountFrom: { pit: string; count: number };
  hintTarget: { pit: string; facing: string };
  hintThreat: { pit: string; facing: string };
  hintLastHandful: { pit: string; count: number };
  hintSettle: { count: number };
  hintLeftovers: { count: number };
  oware: { saying: OwareSaying };
}

export type NoteCode = keyof NoteFacts;
export type Note<Code extends NoteCode = NoteCode> = { [C in Code]: { readonly code: C } & NoteFacts[C] }[Code];
