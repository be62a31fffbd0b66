// The parts of a question that slides and paper share.
import type { JSX } from 'preact';
import { BoardView } from '../../components/board/BoardView';
import { useWords } from '../../components/ui/useWords';
import { readerAgainst } from '../../narration/players';
import type { Tally } from '../../storage/records/unit';
import { splitAtBrackets } from './period';
import type { Question } from './period';
import './figures.css';

export function Equation({ text, isFilled }: { text: string; isFilled?: boolean }): JSX.Element {
  const t = useWords();
  const blank = (value: string): JSX.Element =>
    isFilled ? <span>{value}</span> : <span role="img" aria-label={t.plan.blank()} />;
  return <p class="equation">{splitAtBrackets(text).map((part, index) => (index % 2 ? blank(part) : part))}</p>;
}

export const BARS = ['first', 'second', 'tie'] as const;
const [FEWEST_LINES, MOST_LINES] = [8, 15];
const [LEFT, TOP, HEIGHT, COLUMN] = [36, 20, 170, 88];

interface GraphProps {
  /** Without these it is a grid to draw on. */
  readonly games?: Tally;
  /** The games from one line to the next, unless a bar needs more. */
  readonly scale: number;
  readonly hasValues?: boolean;
}

export function BarGraph({ games, scale, hasValues }: GraphProps): JSX.Element {
  const t = useWords();
  const most = games ? Math.max(...games) : scale * MOST_LINES;
  const step = [scale, 2, 5, 10, 20, 50].find((each) => each >= scale && most <= each * MOST_LINES) ?? 100;
  const lines = Math.max(Math.ceil(most / step), FEWEST_LINES);
  const yOf = (count: number): number => TOP + HEIGHT * (1 - count / step / lines);
  const ticks = Array.from({ length: lines + 1 }, (_, line) => line * step);
  const label = games ? t.graph.label({ first: games[0], second: games[1], tie: games[2] }) : t.graph.empty();
  return (
    <svg class="bar-graph" viewBox="0 0 300 214" role="img" aria-label={label} text-anchor="middle" font-size="17">
      <path d={ticks.map((count) => `M${LEFT} ${yOf(count)}H300`).join('')} />
      {ticks.map((count) => (
        <text x={LEFT - 5} y={yOf(count) + 4} text-anchor="end" font-size={lines > 11 ? 10.5 : 14}>
          {count}
        </text>
      ))}
      {BARS.map((name, bar) => {
        const [x, y] = [LEFT + COLUMN * (bar + 0.5), yOf(games?.[bar] ?? 0)];
        return (
          <>
            <rect x={x - 26} y={y} width="52" height={yOf(0) - y} />
            {hasValues && (
              <text x={x} y={y - 4}>
                {games?.[bar]}
              </text>
            )}
            <text x={x} y="209">
              {t.graph[name]()}
            </text>
          </>
        );
      })}
    </svg>
  );
}

/** A question's board or graph, standing still. */
export function Picture({
  question: { position, marks, graph, boardName },
}: {
  question: Question;
}): JSX.Element | undefined {
  const t = useWords();
  if (graph) return <BarGraph {...graph} />;
  return position && <BoardView scene={{ position, marks }} name={boardName} players={readerAgainst(t, 'a')} />;
}
