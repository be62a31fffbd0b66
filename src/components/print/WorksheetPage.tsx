import type { JSX } from 'preact';
import { differingSwitches, presets } from '../../engine/core';
import type { Words } from '../../i18n';
import { tellChoice } from '../../narration/exercise';
import { readerAgainst } from '../../narration/players';
import { tellChanges } from '../../narration/rules';
import { tellTask } from '../../narration/tasks';
import { drillFor } from '../../tutor';
import type { Exercise } from '../../tutor';
import type { SetItem } from '../assignments/link';
import { BoardView } from '../board/BoardView';
import { TeacherSays } from '../exercise/TeacherSays';
import { QrCode, fitsQr, widthOnPaper } from '../share/QrCode';
import { useWords } from '../ui/useWords';
import { blankFor } from './answers';

export const PUZZLES_PER_PAGE = 6;
/** A teacher's own line and rules can take several lines more than the site's tasks do. */
export const perPageOf = (puzzles: readonly Exercise[]): number =>
  puzzles.some(
    ({ teacherSays, rules }) =>
      teacherSays || (teacherSays === '' && differingSwitches(rules, presets.standard).length > 0),
  )
    ? 4
    : PUZZLES_PER_PAGE;
/** In millimeters. A wider code would squeeze the boards. */
export const [USUAL_QR, WIDEST_QR] = [32, 43];

interface Props {
  readonly title: string;
  /** How the text was translated, if it was. */
  readonly translated: string;
  /** The same set online. */
  readonly link: string;
  /** The whole set. */
  readonly puzzles: readonly SetItem[];
  /** Counted from 0. */
  readonly page: number;
}

/** It starts with any rule that is not the standard one. */
function taskOnPaper(t: Words, puzzle: Exercise): string {
  const task = tellTask(t, puzzle);
  return puzzle.rules.sowing === 'relay'
    ? t.worksheet.relay({ task })
    : [...tellChanges(t, puzzle.rules), task].join('. ');
}

/** Each page has its own heading and code, because pages get handed out one at a time. */
export function WorksheetPage({ title, translated, link, puzzles, page }: Props): JSX.Element {
  const t = useWords();
  const perPage = perPageOf(puzzles);
  const first = page * perPage;
  const onPage = puzzles.slice(first, first + perPage);
  const rules = new Set(onPage.flatMap((puzzle) => ('mistake' in puzzle ? t.cures[puzzle.mistake]() : [])));
  // The other boards would give its answer away.
  const asksForStore = onPage.some((puzzle) => blankFor(puzzle) === 'store');
  const total = Math.ceil(puzzles.length / perPage);
  return (
    <section class="sheet worksheet-page">
      <header>
        <div>
          <h2>{title}</h2>
          <p>
            {t.worksheet.directions()} {fitsQr(link) && t.worksheet.online()} <strong>{[...rules].join(' ')}</strong>
          </p>
          <p class="blanks">
            <span class="blank">{t.worksheet.name()}</span>
            <span class="blank">{t.worksheet.date()}</span>
          </p>
        </div>
        <QrCode text={link} label={t.worksheet.scan()} millimeters={Math.max(widthOnPaper(link), USUAL_QR)} />
      </header>
      <ol data-count={perPage}>
        {onPage.map((puzzle, index) => {
          const { start, choices } = drillFor(puzzle);
          const { position, marks, reader } = start;
          const blank = blankFor(puzzle);
          return (
            <li>
              <h3>{t.worksheet.numbered({ number: first + index + 1, task: taskOnPaper(t, puzzle) })}</h3>
              <TeacherSays exercise={puzzle} />
              <BoardView
                scene={{ position, marks }}
                players={readerAgainst(t, reader)}
                bottom={reader}
                hidesOwners={asksForStore}
              />
              {blank === 'choice' ? (
                <p class="to-circle">
                  {t.worksheet.choice()}{' '}
                  {choices.map((choice) => (
                    <span>{tellChoice(t, choice)}</span>
                  ))}
                </p>
              ) : (
                <p class={blank === 'store' ? 'to-circle' : 'blank'}>{t.worksheet[blank]()}</p>
              )}
            </li>
          );
        })}
      </ol>
      <footer>
        <span>{translated}</span> <span>{t.worksheet.page({ number: page + 1, total })}</span>
      </footer>
    </section>
  );
}
