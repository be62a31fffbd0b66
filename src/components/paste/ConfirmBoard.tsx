import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatPosition, replay } from '../../engine/core';
import type { Game } from '../../engine/core';
import { tellTotal } from '../../narration/board';
import { tellActions } from '../../narration/game';
import { tellIllegal } from '../../narration/notation';
import { playersBySide } from '../../narration/players';
import { BoardView } from '../board/BoardView';
import { PictureChoice } from '../board/PictureChoice';
import { Stage } from '../stage/Stage';
import { Button } from '../ui/Button';
import { Alert } from '../ui/Notice';
import { useWords } from '../ui/useWords';
import { CORRECTIONS, corrected } from './corrections';
import type { Correction } from './corrections';
import type { Reading } from './reading';
import { tellUnused } from './words';
import './confirm-board.css';

interface Props {
  readonly readings: readonly Reading[];
  readonly onYes: (reading: Reading) => void;
  readonly onEdit?: (reading: Reading) => void;
}

const MOVES_SHOWN = 40;

/** The likeliest reading of a text, with a tap for each thing that may be wrong with it. */
export function ConfirmBoard({ readings, onYes, onEdit }: Props): JSX.Element {
  const t = useWords();
  const [work, setWork] = useState<{ of: Props['readings']; reading: Reading; showsOthers?: boolean }>();
  const { reading, showsOthers } = work?.of === readings ? work : { reading: readings[0], showsOthers: false };
  const { game, unused, isOnlyMoves } = reading;
  const { position, illegal } = replay(game);
  const players = playersBySide(t);

  const movesOf = ({ actions }: Game): string =>
    actions.length === 0
      ? ''
      : t.referee.movesSoFar({
          moves: tellActions(t, actions.slice(0, MOVES_SHOWN)) + (actions.length > MOVES_SHOWN ? '…' : ''),
        });
  const correct = (correction: Correction): void =>
    setWork({ of: readings, reading: { ...reading, game: { ...game, start: corrected(game.start, correction) } } });
  const labelOf = (correction: Correction): string =>
    t.readings[correction === 'otherMover' ? (`${game.start.turn === 'a' ? 'b' : 'a'}Moves` as const) : correction]();
  const others = readings
    .map((other) => ({ other, end: replay(other.game).position }))
    .filter(({ end }) => formatPosition(end) !== formatPosition(position));

  return (
    <Stage
      class="confirm-board"
      task={<p>{t.readings.which()}</p>}
      underBoard={
        !isOnlyMoves && (
          <div class="corrections" role="group" aria-label={t.readings.corrections()} data-repeats>
            {CORRECTIONS.filter((each) => each !== 'otherMover' || game.actions.length === 0).map((correction) => (
              <button type="button" class="button plain" data-fix={correction} onClick={() => correct(correction)}>
                {labelOf(correction)}
              </button>
            ))}
          </div>
        )
      }
      remark={<Alert>{illegal && tellIllegal(t, illegal)}</Alert>}
      reply={{
        text: [tellTotal(t, position.board, game.rules).text, tellUnused(t, unused), movesOf(game)]
          .filter(Boolean)
          .join(' '),
      }}
      actions={
        <>
          <Button look="main" onClick={() => onYes(reading)}>
            {t.readings.yes()}
          </Button>
          {others.length > 0 && (
            <Button
              isPressed={showsOthers}
              onClick={() => setWork({ of: readings, reading, showsOthers: !showsOthers })}
            >
              {t.readings.anotherWay()}
            </Button>
          )}
          {onEdit && <Button onClick={() => onEdit(reading)}>{t.readings.edit()}</Button>}
        </>
      }
      after={
        showsOthers && (
          <div class="picture-choices" role="group" aria-label={t.readings.anotherWay()} ref={reveal}>
            {others.map(({ other, end }) => (
              <PictureChoice
                scene={{ position: end }}
                players={players}
                data-reading={formatPosition(end)}
                onClick={() => onYes(other)}
              >
                <small>{movesOf(other.game)}</small>
              </PictureChoice>
            ))}
          </div>
        )
      }
    >
      <BoardView
        scene={{ position, tag: position.turn === 'end' ? undefined : t.readings[`${position.turn}Moves`]() }}
        players={players}
      />
    </Stage>
  );
}

const reveal = (choices: HTMLElement | null): void => choices?.firstElementChild?.scrollIntoView({ block: 'nearest' });
