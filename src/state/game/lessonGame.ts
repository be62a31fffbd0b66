// A race or the first game, as a step of a lesson. The reader plays A against Chick.
import { legalPits, pitOf, replay } from '../../engine/core';
import type { Action, Game, Move } from '../../engine/core';
import { LADDER } from '../../engine/ladder';
import { pick } from '../../engine/random';
import { FIRST_TRY, SHOWN } from '../../storage/records/lessons';
import { records } from '../../storage/registry';
import { gentleMove, momentsIn } from '../../tutor/firstGame';
import { raceWinner } from '../../tutor/race';
import { awardGrade } from '../exercise/progress';
import { gameActivity } from './activity';
import type { Chooser, GameActivity } from './activity';
import { gameSoFar, movesIn, replayOf, withoutUndone } from './hand';
import { hasBeaten, withResult } from './ladder';
import { newMatch, phaseOf } from './match';
import type { Match } from './match';
import { findSaved, fromSaved, writeMatch } from './saving';
import { kalah, raceTo } from './variant';

export interface GameStep {
  /** The step's id, which is its game's too: a new try takes the place of the last. */
  readonly id: string;
  readonly first: Game;
  /** It is a race to store this many stones. */
  readonly goal?: number;
}

const movesOf = (match: Match): Move[] => movesIn(replay(gameSoFar(match)).steps);

/** Chick races at random, and plays a whole game gently. */
export function chicksMove({ goal }: GameStep, match: Match): Action {
  const [{ rules }, { position }] = [match.game, replayOf(match)];
  const pit = goal
    ? pick(legalPits(position, rules), Math.random)
    : pitOf(gentleMove(position, rules, momentsIn(movesOf(match), rules)).summary.from);
  return { kind: 'sow', side: 'b', pit };
}

/** The last move showed a rule for the first time, so Chick waits for the reader to take it in. */
export const isWaitingToBeRead = (goal: number | undefined, match: Match): boolean =>
  !goal &&
  !match.isRead &&
  phaseOf(match) === 'thinking' &&
  momentsIn(movesOf(match), match.game.rules).at(-1) !== undefined;

function award({ id, goal }: GameStep, match: Match): void {
  const isWon = raceWinner(replayOf(match).position, goal ?? Infinity) === 'a';
  awardGrade(id, goal && !isWon ? SHOWN : FIRST_TRY);
  // Chick goes easy here, so only the first win counts.
  if (isWon && !goal && !hasBeaten(records.ladder.read(), LADDER[0]))
    records.ladder.update((data) => ({
      ...withResult(data, LADDER[0], 'won'),
      ...(data.rung !== LADDER[0] && { rung: data.rung }),
    }));
}

/** `onPlay` is told whether the game is over. */
export function lessonGame(
  step: GameStep,
  choose: Chooser<'lesson'>,
  onPlay: (isOver: boolean) => void,
): GameActivity<'lesson'> {
  const { id, first, goal } = step;
  const variant = goal ? raceTo(goal) : kalah;
  const initial: Match<'lesson'> = { ...newMatch(first, 'lesson'), id, variant };
  const activity = gameActivity({
    initial,
    name: id,
    choose,
    isPaused: (match) => isWaitingToBeRead(goal, match),
    open() {
      const saved = findSaved(id);
      return (saved && !saved.isFinished && fromSaved(saved, ['lesson'], variant, first)) || initial;
    },
    save(match) {
      const isOver = phaseOf(match) === 'over';
      if (isOver) award(step, match);
      onPlay(isOver);
      return writeMatch(match);
    },
  });
  const reduce: typeof activity.reduce = (match, request) => withoutUndone(activity.reduce(match, request));
  // The finished game of an earlier try is not what a new try has become.
  const refresh = (match: Match<'lesson'>): Match<'lesson'> =>
    match.revision === undefined && findSaved(id)?.isFinished ? match : (activity.refresh?.(match) ?? match);
  return { ...activity, reduce, refresh };
}
