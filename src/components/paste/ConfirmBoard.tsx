import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { limits, newGame, totalStones } from '../../engine/core';
import type { Game, Position, Rules } from '../../engine/core';
import { excerpt } from '../../engine/notation/text';
import { tellTotal } from '../../narration/board';
import { tellActions } from '../../narration/game';
import { tellNotationError } from '../../narration/notation';
import { playersBySide } from '../../narration/players';
import { BoardView } from '../board/BoardView';
import { Stage } from '../stage/Stage';
import type { StageFrame } from '../stage/Stage';
import { Button } from '../ui/Button';
import { Alert } from '../ui/Notice';
import { classes } from '../ui/classes';
import { useWords } from '../ui/useWords';
import { CORRECTIONS, corrected } from './corrections';
import type { Correction } from './corrections';
import { guessBoard } from './lines';
import type { CountLine } from './lines';
import type { PastedBoard } from './readPasted';
import './confirm-board.css';

interface Props extends StageFrame {
  readonly pasted: PastedBoard;
  readonly rules: Rules;
  readonly onYes: (game: Game) => void;
  readonly onEdit: (position: Position) => void;
  readonly onCancel: () => void;
}

/** A long chat lists only this many of the lines that were not used. */
const MOST_UNUSED = 30;

/** One reading of a text, with a tap for each thing that may be wrong with it. Give it a new `key` for another text. */
export function ConfirmBoard({ pasted, rules, onYes, onEdit, onCancel, ...frame }: Props): JSX.Element {
  const t = useWords();
  const words = t.readings;
  const { lines, turn, moves, asMoves } = pasted;
  const [off, setOff] = useState<readonly CountLine[]>([]);
  const [corrections, setCorrections] = useState<readonly Correction[]>([]);
  const { board, used } = guessBoard(lines.filter((line) => !off.includes(line)));
  const position = corrections.reduce(corrected, { board, turn });
  const isTooFull = totalStones(position.board) > limits.stones;
  const listed = lines.filter((line, at) => at < MOST_UNUSED || used.includes(line) || off.includes(line));

  const fix = (name: string, label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button plain" data-fix={name} onClick={onClick}>
      {label}
    </button>
  );
  const labelOf = (correction: Correction): string =>
    correction === 'otherMover' ? words[position.turn === 'a' ? 'bMoves' : 'aMoves']() : words[correction]();
  const toggle = (line: CountLine): void =>
    setOff(off.includes(line) ? off.filter((each) => each !== line) : [...off, line]);
  const then = moves.length > 0 ? words.thenMoves({ moves: excerpt(tellActions(t, moves)) }) : '';

  return (
    <div data-confirm>
      <Stage
        {...frame}
        class="confirm-board"
        task={<h2>{words.which()}</h2>}
        underBoard={
          <div class="corrections" role="group" aria-label={words.corrections()} data-repeats>
            {CORRECTIONS.map((each) => fix(each, labelOf(each), () => setCorrections([...corrections, each])))}
          </div>
        }
        remark={<Alert>{isTooFull && tellNotationError(t, { code: 'too-many-stones', limit: limits.stones })}</Alert>}
        reply={{ text: isTooFull ? '' : `${tellTotal(t, position.board, rules).text} ${then}`.trim() }}
        actions={
          <>
            <Button
              look="main"
              isDisabled={isTooFull}
              onClick={() => onYes({ ...newGame(rules, position), actions: moves })}
            >
              {words.yes()}
            </Button>
            {!isTooFull && fix('edit', words.edit(), () => onEdit(position))}
            <Button look="quiet" onClick={onCancel}>
              {t.page.cancel()}
            </Button>
            {asMoves && fix('moves', words.asMoves(), () => onYes(asMoves))}
          </>
        }
      >
        <BoardView
          scene={{ position, tag: position.turn === 'end' ? undefined : words[`${position.turn}Moves`]() }}
          players={playersBySide(t)}
        />
      </Stage>
      <fieldset class="pasted-lines under-stage">
        <legend>{words.lines()}</legend>
        {listed.map((line) => (
          <label class={classes({ checkbox: true, unused: !used.includes(line) })}>
            <input type="checkbox" data-fix="line" checked={!off.includes(line)} onChange={() => toggle(line)} />
            <code>{excerpt(line.text.trim().replace(/\s+/g, ' '))}</code>
            {!used.includes(line) && <small>{words.unused()}</small>}
          </label>
        ))}
      </fieldset>
    </div>
  );
}
