import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { useWords } from '../../components/ui/useWords';
import { replay } from '../../engine/core';
import { tellStep, tellTurn, turnsOf } from '../../narration/turns';
import type { People } from '../../narration/turns';
import type { KalahMatch } from '../../state/game/play';

interface Props {
  readonly match: KalahMatch;
  readonly people: People;
  readonly onPick: (at: number) => void;
}

/** A row for each turn, with its whole story. Picking a move shows it on the board, and keeps the later ones. */
export function MoveList({ match: { game, at }, people, onPick }: Props): JSX.Element {
  const t = useWords();
  const steps = useMemo(() => replay(game).steps, [game]);
  const list = useRef<HTMLOListElement>(null);

  // Only the list scrolls. The page must stay on the board.
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current]');
    list.current?.scrollTo(0, (current?.offsetTop ?? 0) - list.current.clientHeight / 2);
  }, [game, at]);

  if (steps.length === 0) return <p class="help">{t.play.noMoves()}</p>;
  return (
    <ol ref={list} class="move-list">
      {turnsOf(steps).map((turn) => (
        <li>
          <bdi>{people[turn[0].person].name}</bdi>
          <div>
            {turn.map((step) => {
              const number = steps.indexOf(step) + 1;
              return (
                <button
                  type="button"
                  class={number > at ? 'undone' : undefined}
                  aria-current={number === at ? 'step' : undefined}
                  onClick={() => onPick(number)}
                >
                  <small>{`${number}.`}</small> {tellStep(t, step)}
                </button>
              );
            })}
            <p>{tellTurn(t, turn, people)}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}
