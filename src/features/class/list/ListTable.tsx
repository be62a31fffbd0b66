import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../components/ui/Button';
import { Checkbox } from '../../../components/ui/Checkbox';
import { Select } from '../../../components/ui/Field';
import { classes } from '../../../components/ui/classes';
import { useWords } from '../../../components/ui/useWords';
import { excerpt } from '../../../engine/notation/text';
import { nameInSentence } from '../../../narration/names';
import { MOST_PUPILS } from './classList';
import type { Candidate, ClassList } from './classList';
import { ROLES, pupilColumns } from './name';
import type { Choices } from './useChoices';

/** A whole gradebook takes seconds to lay out. Beyond these, only the names are drawn until more is asked for. */
const COLUMNS_AT_ONCE = 8;
const ROWS_AT_ONCE = MOST_PUPILS + 50;
const LONGEST_CELL = 80;

interface Props {
  readonly list: ClassList;
  readonly choices: Choices;
  /** What to say under a name. */
  readonly noteOn: (candidate: Candidate) => string | undefined;
}

/** The list as it was given, with a role over each column and a tick beside each name. */
export function ListTable({ list, choices, noteOn }: Props): JSX.Element {
  const t = useWords();
  const { roles, candidates } = choices;
  const [mostColumns, setMostColumns] = useState(COLUMNS_AT_ONCE);
  const [mostRows, setMostRows] = useState(ROWS_AT_ONCE);
  const scroller = useRef<HTMLDivElement>(null);

  // On a phone the names may start out of sight.
  useLayoutEffect(() => {
    const [ticks, names] = ['td.tick', 'th.used'].map((each) => scroller.current?.querySelectorAll<HTMLElement>(each));
    const last = names?.[names.length - 1];
    if (!scroller.current || !ticks?.[0] || !last) return;
    if (last.offsetLeft + last.offsetWidth > scroller.current.clientWidth)
      scroller.current.scrollLeft = names[0].offsetLeft - ticks[0].offsetWidth;
  }, []);

  const sides = pupilColumns(roles);
  const ticked = new Set(choices.ticked);
  const byPlace = new Map(candidates.map((each) => [`${each.row} ${each.side}`, each]));
  const pupilRows = new Set(candidates.flatMap((each) => (each.guess === 'pupil' || ticked.has(each) ? each.row : [])));
  const columns = [...roles.keys()].filter(
    (column) => column < mostColumns || roles[column] !== 'skip' || list.roles[column] !== 'skip',
  );
  const rows = [...list.rows.keys()].filter(
    (row) => row < mostRows || (pupilRows.size <= ROWS_AT_ONCE && pupilRows.has(row)),
  );
  const sideOf = roles.map((_, column) => sides.findIndex((side) => side.includes(column)));
  const startsSide = (column: number): boolean => sides[sideOf[column]]?.[0] === column;
  /** The first list's ticks are at the edge. Each further list has its own before it. */
  const hasTicksBefore = (column: number): boolean => sideOf[column] > 0 && startsSide(column);

  function roleCell(column: number): JSX.Element {
    const title = nameInSentence(excerpt(list.rows[list.header]?.[column] ?? ''));
    const number = column + 1;
    return (
      <th key={column} scope="col" class={classes({ used: roles[column] !== 'skip' })}>
        <Select
          isLabelHidden
          label={title ? t.classList.titledColumn({ number, title }) : t.classList.column({ number })}
          value={roles[column]}
          options={ROLES}
          nameOf={(role) => t.classList[role]()}
          onChange={(role) => choices.setRole(column, role)}
        />
      </th>
    );
  }

  const tickCell = (side: number, candidate?: Candidate): JSX.Element => (
    <td key={`tick ${side}`} class="tick">
      {candidate && (
        <Checkbox
          isLabelHidden
          label={candidate.name.name}
          isChecked={ticked.has(candidate)}
          onChange={(isTicked) => choices.tick(candidate, isTicked)}
        />
      )}
    </td>
  );

  function cellsAt(row: number, column: number): JSX.Element[] {
    const candidate = byPlace.get(`${row} ${sideOf[column]}`);
    const isTicked = candidate && ticked.has(candidate);
    const note = candidate && startsSide(column) && noteOn(candidate);
    const cell = (
      <td
        key={column}
        class={classes({ used: candidate, ticked: isTicked })}
        onClick={candidate && (() => choices.tick(candidate, !isTicked))}
      >
        <bdi>{list.rows[row][column].slice(0, LONGEST_CELL)}</bdi>
        {note && <small>{note}</small>}
      </td>
    );
    return hasTicksBefore(column) ? [tickCell(sideOf[column], candidate), cell] : [cell];
  }

  const [moreColumns, moreRows] = [roles.length - columns.length, list.rows.length - rows.length];
  return (
    <div class="list-table" ref={scroller}>
      <table aria-label={t.classPage.list()}>
        <thead>
          <tr>
            {tickCell(0)}
            {columns.flatMap((column) =>
              hasTicksBefore(column) ? [tickCell(sideOf[column]), roleCell(column)] : roleCell(column),
            )}
            {/* A button stays when it has shown the last, so that it keeps the focus. */}
            {(moreColumns > 0 || mostColumns > COLUMNS_AT_ONCE) && (
              <td key="more">
                <Button look="quiet" isDisabled={moreColumns === 0} onClick={() => setMostColumns(mostColumns * 2)}>
                  {t.classList.moreColumns({ count: moreColumns })}
                </Button>
              </td>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              {tickCell(0, byPlace.get(`${row} 0`))}
              {columns.flatMap((column) => cellsAt(row, column))}
            </tr>
          ))}
        </tbody>
      </table>
      {(moreRows > 0 || mostRows > ROWS_AT_ONCE) && (
        <Button look="quiet" isDisabled={moreRows === 0} onClick={() => setMostRows(mostRows + ROWS_AT_ONCE)}>
          {t.classList.moreRows({ count: moreRows })}
        </Button>
      )}
    </div>
  );
}
