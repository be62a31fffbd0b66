import { CELLS, labelOf } from '../../engine/core';
import type { Words } from '../../i18n';
import { tellAnswer } from '../../narration/answers';
import { tellChoice } from '../../narration/exercise';
import { placeOf, readerAgainst } from '../../narration/players';
import { drillFor } from '../../tutor';
import type { Attempt, Drill, Exercise, Guess } from '../../tutor';

/** What a pupil writes on paper. A whole game is too long to write, so an endgame asks for its first move. */
export type Blank = 'pit' | 'pits' | 'pitOrNone' | 'place' | 'firstPit' | 'choice' | 'store';

/** A set has too many of these, or they are answered in ways that paper has no room for. */
export const isPrintable = ({ goal }: Exercise): boolean => !['fill', 'sow', 'ownStore', 'pie'].includes(goal.kind);

export function blankFor({ goal }: Exercise): Blank {
  switch (goal.kind) {
    case 'landing':
      return 'place';
    case 'ownStore':
      return 'store';
    case 'captureOrNone':
      return 'pitOrNone';
    case 'chain':
    case 'combination':
    case 'defend':
    case 'settle':
    case 'perfect':
      return 'pits';
    case 'outcome':
    case 'nextTurn':
    case 'score':
    case 'winner':
      return 'choice';
    case 'win':
      return 'firstPit';
    default:
      return 'pit';
  }
}

function waysFrom(drill: Drill, attempt: Attempt, isFirstEnough: boolean): Guess[][] {
  const answers: Guess[] = [...CELLS.map((cell) => ({ cell })), ...drill.choices.map((_, choice) => ({ choice }))];
  return answers.flatMap((answer) => {
    const next = drill.answer(attempt, answer);
    if ('code' in next || next.result === 'missed') return [];
    if (next.result === 'solved' || isFirstEnough) return [[answer]];
    return waysFrom(drill, next, false).map((rest) => [answer, ...rest]);
  });
}

/** Every answer to a puzzle that the tutor would pass, shortest first, so that no right answer is marked wrong. */
export function rightAnswers(t: Words, puzzle: Exercise): string[] {
  const drill = drillFor(puzzle);
  const blank = blankFor(puzzle);
  const players = readerAgainst(t, drill.start.reader);
  const tell = (answer: Guess): string => {
    if ('choice' in answer)
      return blank === 'choice' ? tellChoice(t, drill.choices[answer.choice]) : t.worksheet.none();
    return blank === 'place' || blank === 'store' ? placeOf(players, answer.cell) : labelOf(answer.cell);
  };
  return waysFrom(drill, drill.start, blank === 'firstPit')
    .sort((one, other) => one.length - other.length)
    .map((way) => way.map(tell).join('–'));
}

/** On screen, a long line of moves points to the board that shows its end. The key has no board. */
export function explainAnswer(t: Words, puzzle: Exercise): string {
  const told = tellAnswer(
    { ...t, exercise: { ...t.exercise, line: t.worksheet.line, last: t.worksheet.last } },
    puzzle,
  );
  // The key has just given the choice in bold.
  return blankFor(puzzle) === 'choice' ? told.slice(told.indexOf('. ') + 2) : told;
}
