import type { JSX } from 'preact';
import { BoardView } from '../../../components/board/BoardView';
import { QrCode, widthOnPaper } from '../../../components/ui/qr/QrCode';
import { useWords } from '../../../components/ui/useWords';
import type { Puzzle } from '../../../content/puzzles';
import { readerAgainst } from '../../../narration/players';
import { tellTask } from '../../../narration/tasks';
import { drillFor } from '../../../tutor';
import { blankFor } from './answers';

export const PUZZLES_PER_PAGE = 6;
/** In millimeters. A wider code would squeeze the boards. */
export const [USUAL_QR, WIDEST_QR] = [32, 43];

interface Props {
  readonly title: string;
  /** How the text was translated, if it was. */
  readonly translated: string;
  /** The same set online. */
  readonly link: string;
  /** The whole set. */
  readonly puzzles: readonly Puzzle[];
  /** Counted from 0. */
  readonly page: number;
}

/** Each page has its own heading and code, because pages get handed out one at a time. */
export function WorksheetPage({ title, translated, link, puzzles, page }: Props): JSX.Element {
  const t = useWords();
  const first = page * PUZZLES_PER_PAGE;
  const total = Math.ceil(puzzles.length / PUZZLES_PER_PAGE);
  return (
    <section class="sheet worksheet-page">
      <header>
        <div>
          <h2>{title}</h2>
          <p>{t.worksheet.directions()}</p>
          <p class="blanks">
            <span class="blank">{t.worksheet.name()}</span>
            <span class="blank">{t.worksheet.date()}</span>
          </p>
        </div>
        <QrCode text={link} label={t.worksheet.scan()} millimeters={Math.max(widthOnPaper(link), USUAL_QR)} />
      </header>
      <ol>
        {puzzles.slice(first, first + PUZZLES_PER_PAGE).map((puzzle, index) => {
          const { position, marks, reader } = drillFor(puzzle).start;
          const task =
            puzzle.rules.sowing === 'relay' ? t.worksheet.relay({ task: tellTask(t, puzzle) }) : tellTask(t, puzzle);
          return (
            <li>
              <h3>{t.worksheet.numbered({ number: first + index + 1, task })}</h3>
              <BoardView scene={{ position, marks }} players={readerAgainst(t, reader)} bottom={reader} />
              <p class="blank">{t.worksheet[blankFor(puzzle)]()}</p>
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
