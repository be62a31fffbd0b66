import type { JSX } from 'preact';
import { formatPosition, replay } from '../../engine/core';
import type { Game } from '../../engine/core';
import { tellActions } from '../../narration/game';
import { playersBySide } from '../../narration/players';
import { BoardView } from '../board/BoardView';
import { useWords } from '../ui/useWords';
import type { Reading } from './reading';
import '../board/picture-choice.css';

interface Props {
  readonly readings: readonly Reading[];
  readonly onPick: (game: Game) => void;
}

/** A caption has room for about this many moves. */
const MOVES_SHOWN = 8;

/** The boards that a text may mean, for the reader to pick from. */
export function Readings({ readings, onPick }: Props): JSX.Element {
  const t = useWords();
  return (
    <div class="picture-choices" role="group" aria-labelledby="readings">
      <p id="readings" tabIndex={-1} role="status">
        {t.readings.which({ count: readings.length })}
      </p>
      {readings.map(({ game, style }) => {
        const { position } = replay(game);
        const moves =
          tellActions(t, game.actions.slice(0, MOVES_SHOWN)) + (game.actions.length > MOVES_SHOWN ? '…' : '');
        return (
          <button
            type="button"
            class="picture-choice"
            data-reading={formatPosition(position)}
            onClick={() => onPick(game)}
          >
            <BoardView scene={{ position }} players={playersBySide(t)} />
            <span>
              {t.readings[style]()} {moves && <small>{moves}</small>}
            </span>
          </button>
        );
      })}
    </div>
  );
}
