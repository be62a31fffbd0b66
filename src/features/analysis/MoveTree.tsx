import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { classes } from '../../components/ui/classes';
import { memo } from '../../components/ui/memo';
import { useWords } from '../../components/ui/useWords';
import { replay } from '../../engine/core';
import type { Step } from '../../engine/core';
import { tellActions } from '../../narration/game';
import { tellStep, turnsOf } from '../../narration/turns';
import type { Analysis, AnalysisRequest } from '../../state/analysis/analysis';
import { sharedBy } from '../../state/analysis/tree';
import type { Line } from '../../state/analysis/tree';
import type { Moment } from '../../tutor/review';
import './move-tree.css';

interface Props extends Pick<Analysis, 'game' | 'at' | 'lines'> {
  readonly moments?: readonly Moment[];
  readonly ask: (request: AnalysisRequest) => void;
}

/** The main line, two turns to a row under the number of its first move, with each variation under the row that it leaves. */
export const MoveTree = memo(function MoveTree({ game, at, lines, moments = [], ask }: Props): JSX.Element {
  const t = useWords();
  const list = useRef<HTMLOListElement>(null);
  // Only the list scrolls, and the page stays on the board. A keyboard that is in the list follows the move.
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current]');
    list.current?.scrollTo(0, (current?.offsetTop ?? 0) - list.current.clientHeight / 2);
    if (list.current?.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [game, at]);

  const [main, ...variations] = lines;
  if (main.length + variations.length === 0) return <p class="help">{t.analysis.noMoves()}</p>;
  const stepsOf = (actions: Line): readonly Step[] => replay({ ...game, actions }).steps;
  const steps = stepsOf(main);
  const turns = turnsOf(steps);
  const rows = turns.flatMap((_, place) => (place % 2 === 0 ? [turns.slice(place, place + 2)] : []));
  // A move that several variations share is marked in the one in view.
  const lineInView = sharedBy(game.actions, main) >= at ? main : game.actions;

  function move(line: Line, step: Step, index: number): JSX.Element {
    const isCurrent = line === lineInView && index + 1 === at;
    const moment = line === main ? moments.find((each) => each.index === index) : undefined;
    const mark = moment && ('feat' in moment ? '!' : '?');
    return (
      <button
        type="button"
        class={classes({ praise: mark === '!', slip: mark === '?' })}
        aria-label={`${index + 1}. ${tellStep(t, step)}${mark ?? ''}`}
        aria-current={isCurrent ? 'step' : undefined}
        tabIndex={isCurrent || (at === 0 && index === 0) ? 0 : -1}
        onClick={() => ask({ kind: 'goTo', line, at: index + 1 })}
      >
        {tellActions(t, [step.action])}
        {mark}
      </button>
    );
  }

  /** Those that leave the main line from one step to another. */
  const variationsIn = (from: number, to: number): JSX.Element[] =>
    variations.flatMap((line) => {
      const fork = sharedBy(line, main);
      if (fork < from || fork >= to) return [];
      return (
        <div class="variation" role="group" aria-label={t.analysis.variation()}>
          {stepsOf(line).flatMap((step, index) => (index < fork ? [] : move(line, step, index)))}
        </div>
      );
    });

  return (
    <ol ref={list} class="move-tree" data-repeats>
      {(rows.length > 0 ? rows : [[]]).map((row, place) => (
        <li data-number={Math.max(steps.indexOf(row[0]?.[0]), 0) + 1}>
          {row.map((turn) => (
            <div>{turn.map((step) => move(main, step, steps.indexOf(step)))}</div>
          ))}
          {variationsIn(
            steps.indexOf(row[0]?.[0]),
            place + 1 < rows.length ? steps.indexOf(rows[place + 1][0][0]) : Infinity,
          )}
        </li>
      ))}
    </ol>
  );
});
