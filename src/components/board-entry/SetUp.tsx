import type { ComponentChildren, JSX } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { SIDES, limits } from '../../engine/core';
import type { Rules } from '../../engine/core';
import { tellTotal } from '../../narration/board';
import { tellNotationError } from '../../narration/notation';
import { placeOf, playersBySide } from '../../narration/players';
import type { Draft, DraftRequest } from '../../state/analysis/draft';
import { BoardView } from '../board/BoardView';
import { cellAt } from '../board/Hollow';
import { UprightButton } from '../board/UprightButton';
import { Upright } from '../board/upright';
import { Stage } from '../stage/Stage';
import type { StageFrame } from '../stage/Stage';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { Alert } from '../ui/Notice';
import { classes } from '../ui/classes';
import { useWords } from '../ui/useWords';
import { enter, entryOfKey } from './cursor';
import type { Cursor, Entry } from './cursor';
import './board-entry.css';

interface Props extends StageFrame {
  readonly draft: Draft;
  readonly rules: Rules;
  readonly dispatch: (request: DraftRequest) => void;
  readonly onDone: () => void;
  readonly onCancel: () => void;
}

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The board as it is copied: a tap picks a hollow, and the pad or the keys give its count. */
export function SetUp(props: Props): JSX.Element {
  const t = useWords();
  const { draft, rules, dispatch, onDone, onCancel, ...frame } = props;
  const { position, isTooFull } = draft;
  const players = playersBySide(t);
  const isUpright = useContext(Upright);
  const root = useRef<HTMLDivElement>(null);
  const [{ cell }, setCursor] = useState<Cursor>({ cell: 0 });
  // Two keys can arrive before a render, and the second must build on the first.
  const cursor = useRef<Cursor>({ cell });
  const moveTo = (next: Cursor): void => setCursor((cursor.current = next));
  const total = tellTotal(t, position.board, rules);

  const give = (entry: Entry): void => {
    const at = cursor.current.cell;
    const { cursor: next, count } = enter(cursor.current, entry);
    moveTo(next);
    if (at !== undefined && count !== undefined) dispatch({ kind: 'count', cell: at, count });
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const entry = event.ctrlKey || event.metaKey || event.altKey ? undefined : entryOfKey(event.key);
    // Enter and Space must still press the buttons under the board.
    if (!entry || (cellAt(event) === undefined && entry.kind !== 'digit')) return;
    event.preventDefault();
    event.stopPropagation();
    give(entry);
    const next = cursor.current.cell;
    root.current?.querySelector<HTMLElement>(next === undefined ? '.main' : `[data-cell="${next}"]`)?.focus();
  };
  // The focus follows the cursor too, and that must not end the count being typed.
  const onFocusIn = (event: FocusEvent): void => {
    const at = cellAt(event);
    if (at !== undefined && at !== cursor.current.cell) moveTo({ cell: at });
  };

  const key = (entry: Entry, face: ComponentChildren, label?: string): JSX.Element => (
    <Button label={label} isDisabled={cell === undefined} onClick={() => give(entry)}>
      {face}
    </Button>
  );

  return (
    <div ref={root} onKeyDown={onKeyDown} onFocusIn={onFocusIn}>
      <Stage
        {...frame}
        class={classes({ 'set-up': true, unusual: total.isUnusual, standing: isUpright })}
        tools={<UprightButton />}
        task={
          <p class="asked" aria-live="polite">
            {cell === undefined ? t.referee.copied() : t.referee.howMany({ place: placeOf(players, cell) })}
            <small>{t.referee.setUpHelp()}</small>
          </p>
        }
        underBoard={
          <div dir="ltr" class="count-pad" role="group" aria-label={t.referee.pad()} data-repeats>
            {DIGITS.map((digit) => key({ kind: 'padDigit', digit }, digit))}
            {key({ kind: 'ten' }, '+10')}
            {key({ kind: 'next' }, <Icon name="right" />, t.referee.nextHollow())}
          </div>
        }
        remark={<Alert>{isTooFull && tellNotationError(t, { code: 'too-many-stones', limit: limits.stones })}</Alert>}
        reply={{ text: total.text }}
        actions={
          <>
            {SIDES.map((side) => (
              <Button isPressed={position.turn === side} onClick={() => dispatch({ kind: 'turn', side })}>
                {t.board.moves({ side: side.toUpperCase() })}
              </Button>
            ))}
            <Button look="quiet" onClick={onCancel}>
              {t.page.cancel()}
            </Button>
            <Button look="main" onClick={onDone}>
              {t.referee.done()}
            </Button>
          </>
        }
      >
        <BoardView
          players={players}
          scene={cell === undefined ? { position } : { position, marks: { target: cell }, tag: t.referee.here() }}
          tabStops="all"
          onTap={(at) => moveTo({ cell: at })}
        />
      </Stage>
    </div>
  );
}
