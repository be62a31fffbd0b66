import type { FunctionComponent } from 'preact';
import { BoardView } from '../../components/board/BoardView';
import type { BoardViewProps, Scene } from '../../components/board/BoardView';
import { Upright } from '../../components/board/upright';
import { PuzzleStage } from '../../components/exercise/PuzzleStage';
import { useExercisePlayback } from '../../components/exercise/ExerciseStage';
import { KALAH } from '../../components/game/useGameView';
import { findExercise } from '../../content/exercises';
import { play } from '../../engine/core';
import type { Words } from '../../i18n';
import { readerAgainst } from '../../narration/players';
import { reduceExercise } from '../../state/exercise/activity';
import type { ExerciseState } from '../../state/exercise/activity';
import { drillFor } from '../../tutor';
import { marksOf, marksOfThreat, marksToPlay } from '../../tutor/marks';
import { noTries } from '../../tutor/tries';
import type { ExerciseRequest } from '../../tutor/tries';
import type { Samples } from './controls';

export function boards(t: Words): Samples {
  const { position, rules } = findExercise('capture-puzzle');
  const capture = play(position, 1, rules);
  const marks = marksOf(capture);
  const board =
    (scene: Partial<Scene>, props?: Partial<BoardViewProps>): FunctionComponent =>
    () => <BoardView scene={{ position, ...scene }} players={readerAgainst(t, 'a')} {...props} />;
  const Captured = board({ position: capture.position, marks });
  return {
    'Board: to move, with the hand': board({}, { playable: 'a', pointer: 'row' }),
    'Board: a pit to tap': board({ marks: marksToPlay(capture) }, { isInGame: true }),
    'Board: lit and counted': board({ lit: [0], marks: { route: marks.route, isCounted: true } }),
    'Board: stones in hand': board({ hand: { cell: 1, count: 3 }, marks: { route: [1] } }),
    'Board: a threat': board({ marks: marksOfThreat(capture) }),
    'Board: a capture': Captured,
    'Board: mirrored': () => (
      <div class="mirrored">
        <Captured />
      </div>
    ),
    'Board: upright': () => (
      <Upright.Provider value={true}>
        <Captured />
      </Upright.Provider>
    ),
  };
}

export function stages(): Samples {
  const after = (id: string, ...requests: ExerciseRequest[]): FunctionComponent => {
    const exercise = findExercise(id);
    const drill = drillFor(exercise);
    const start: ExerciseState = { drill, tries: noTries(drill), asked: [] };
    const state = { ...requests.reduce(reduceExercise, start), isResumed: true };
    const ask = (): void => undefined;
    return function Sample() {
      const playback = useExercisePlayback(state, KALAH);
      return <PuzzleStage exercise={exercise} heading="h3" inHand={{ state, ask, playback }} />;
    };
  };
  return {
    'Stage: open': after('nothing-facing'),
    'Stage: a hint': after('capture-puzzle', 'hint', 'hint'),
    'Stage: missed': after('nothing-facing', { choice: 1 }),
    'Stage: solved': after('capture-puzzle', { cell: 0 }),
    'Stage: shown': after('chain-three', 'show'),
  };
}
