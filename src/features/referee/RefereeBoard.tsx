import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { UprightButton } from '../../components/board/UprightButton';
import { BothSides } from '../../components/game/BothSides';
import type { GameView } from '../../components/game/useGameView';
import { tellUnused } from '../../components/paste/words';
import type { Shareable } from '../../components/share/shareable';
import { Button } from '../../components/ui/Button';
import { useWords } from '../../components/ui/useWords';
import { isOver, isStartingBoard } from '../../engine/core';
import { tellActions } from '../../narration/game';
import { tellRules } from '../../narration/rules';
import { isStopped } from '../../state/game/hand';
import { otherResults } from '../../tutor/referee';
import { BestMoves } from './BestMoves';
import { FinalScores } from './FinalScores';
import { OtherResults } from './OtherResults';
import type { RefereeRequest, RefereeState } from './state';
import { tellRuling } from './words';

interface Props {
  readonly state: RefereeState;
  readonly view: GameView;
  readonly dispatch: (request: RefereeRequest) => void;
  /** Takes the focus to the board, for a button that is about to go away. */
  readonly showBoard: () => void;
  readonly onEdit: () => void;
  readonly share: Shareable;
}

/** The board, and all that the referee has to say about it. */
export function RefereeBoard({ state, view, dispatch, showBoard, onEdit, share }: Props): JSX.Element {
  const t = useWords();
  const { game, replaced } = state;
  const { rules } = game;
  const { position, steps } = view.now;
  const move = steps.at(-1)?.move;
  const maySwap = rules.pie && isStartingBoard(game.start) && steps.every(({ person }) => person === 'first');
  const others = useMemo(() => (move ? otherResults(move, rules) : []), [move, rules]);

  return (
    <>
      <BothSides
        hand={state}
        // A board that was copied with an empty row stays as it was copied.
        view={{ ...view, position }}
        ask={dispatch}
        tools={<UprightButton />}
        share={[share]}
        task={
          <p class="ruling">
            {tellRuling(t, view.now, rules, isStopped(state))}{' '}
            <small>{tellUnused(t, state.unused) || tellRules(t, rules)}</small>
          </p>
        }

        canUndo={steps.length > 0 || replaced.length > 0}
        actions={
          <>
            <Button onClick={onEdit}>{t.referee.edit()}</Button>
            <Button look="quiet" onClick={() => dispatch({ kind: 'restart' })}>
              {t.referee.restart()}
            </Button>
          </>
        }
      />
      {move && (
        <OtherResults
          move={move}
          others={others}
          onChoose={(other) => {
            dispatch({ kind: 'redo-under', rules: other });
            showBoard();
          }}
        />
      )}
      {!move?.summary.ending && <FinalScores position={position} rules={rules} />}
      {position.turn !== 'end' && !isOver(position, rules) && !isStopped(state) && (
        <BestMoves position={position} mover={position.turn} rules={rules} maySwap={maySwap} />
      )}
      {steps.length > 0 && (
        <p class="help">{t.referee.movesSoFar({ moves: tellActions(t, game.actions.slice(0, steps.length)) })}</p>
      )}
    </>
  );
}
