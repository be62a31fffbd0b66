import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { CELLS, SIDES, isStore, labelOf, nextCell, ownerOf } from '../../engine';
import type { Cell, Position } from '../../engine';
import type { Words } from '../../i18n';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { placeOf, playersBySide } from '../../narration/players';
import { refuseHugePaste } from './PasteBox';
import { isList } from './counts';
import type { RefereeRequest } from './state';

interface Props {
  readonly t: Words;
  readonly counts: readonly string[];
  readonly turn: Position['turn'];
  readonly invalid?: Cell;
  readonly dispatch: (request: RefereeRequest) => void;
  readonly onDone: () => void;
}

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Fourteen fields laid out like the board and filled in sowing order, by typing or with one tap each on a pad. */
export function BoardEntry({ t, counts, turn, invalid, dispatch, onDone }: Props): JSX.Element {
  const players = playersBySide(t);
  const fields = useRef<HTMLDivElement>(null);
  const [{ current, tens }, setCursor] = useState({ current: 0, tens: 0 });
  const moveTo = (cell: Cell): void => setCursor({ current: cell, tens: 0 });
  const enter = (cell: Cell, text: string): void => dispatch({ kind: 'count', cell, text });

  const focusAfter = (cell: Cell): void => {
    const root = fields.current;
    const turns = root?.parentElement?.querySelectorAll<HTMLElement>('[type=radio]');
    (root?.querySelectorAll('input')[cell + 1] ?? turns?.[turn === 'b' ? 1 : 0])?.focus();
  };

  const paste = (event: ClipboardEvent, cell: Cell): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    if (refuseHugePaste(event, 'counts', dispatch) || !isList(text)) return;
    // The field would drop the line breaks that tell one side from the other.
    event.preventDefault();
    enter(cell, text);
  };

  const nameOf = (cell: Cell, message: 'store' | 'shortStore'): string =>
    isStore(cell) ? t.referee[message]({ side: ownerOf(cell).toUpperCase() }) : labelOf(cell);

  const field = (cell: Cell): JSX.Element => (
    <label class={`seat-${cell} ${isStore(cell) ? 'store' : ownerOf(cell)} ${cell === current ? 'current' : ''}`}>
      <span>{nameOf(cell, 'shortStore')}</span>
      <input
        inputmode="numeric"
        enterkeyhint="next"
        autocomplete="off"
        placeholder="0"
        value={counts[cell]}
        aria-label={nameOf(cell, 'store')}
        aria-invalid={cell === invalid}
        aria-describedby={cell === invalid ? 'problem' : undefined}
        onFocus={({ currentTarget }) => {
          currentTarget.select();
          moveTo(cell);
        }}
        onClick={({ currentTarget }) => currentTarget.select()}
        onPaste={(event) => paste(event, cell)}
        onKeyDown={({ key }) => key === 'Enter' && focusAfter(cell)}
        onInput={({ currentTarget: { value } }) => {
          // A space moves on. A digit does not, since another may follow, and a comma may begin a fraction.
          const typed = value.trim();
          enter(cell, typed === '' && value !== '' ? counts[cell] : typed);
          if (typed !== '' && value.endsWith(' ')) focusAfter(cell);
        }}
      />
    </label>
  );

  return (
    <div class="board-entry">
      <div class="count-fields" role="group" aria-label={t.referee.counts()} ref={fields}>
        {CELLS.map(field)}
      </div>
      <p class="help" aria-live="polite">
        {t.referee.padHelp({ place: placeOf(players, current) })}
      </p>
      <div class="count-pad" role="group" aria-label={t.referee.pad()} data-repeats>
        {DIGITS.map((digit) => (
          <Button
            onClick={() => {
              enter(current, String(tens + digit));
              moveTo(nextCell(current));
            }}
          >
            {digit}
          </Button>
        ))}
        <Button
          onClick={() => {
            enter(current, String(tens + 10));
            setCursor({ current, tens: tens + 10 });
          }}
        >
          +10
        </Button>
        <Button label={t.referee.nextHollow()} onClick={() => moveTo(nextCell(current))}>
          <Icon name="right" />
        </Button>
      </div>
      <div class="who-moves">
        <div role="radiogroup" aria-label={t.referee.whoMoves()}>
          {SIDES.map((side) => (
            <label class={turn === side ? 'button plain chosen' : 'button plain'}>
              <input
                type="radio"
                name="turn"
                checked={turn === side}
                onChange={() => dispatch({ kind: 'turn', side })}
              />
              {t.board.moves({ side: side.toUpperCase() })}
            </label>
          ))}
        </div>
        <Button look="main" onClick={onDone}>
          {t.referee.done()}
        </Button>
      </div>
    </div>
  );
}
