import type { JSX } from 'preact';
import { presets, startingPosition } from '../../engine/core';
import { totalUnder } from '../../narration/board';
import { playersBySide } from '../../narration/players';
import { BoardView } from '../board/BoardView';
import { useWords } from '../ui/useWords';
import './paper-board.css';

export function PaperBoard({ translated }: { translated: string }): JSX.Element {
  const t = useWords();
  const { stones } = presets.standard;
  return (
    <div class="paper-board">
      <figure>
        <BoardView scene={{ position: startingPosition(0) }} players={playersBySide(t)} isRoomy />
        <figcaption>
          {t.paperBoard.setUp({ stones, total: totalUnder({ stones }) })} <small class="print-only">{translated}</small>
        </figcaption>
      </figure>
    </div>
  );
}
