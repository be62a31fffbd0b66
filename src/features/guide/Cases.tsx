import type { JSX } from 'preact';
import { BoardView } from '../../components/board/BoardView';
import type { Scene } from '../../components/board/BoardView';
import { framesOf } from '../../components/board/frames';
import { classes } from '../../components/ui/classes';
import { useWords } from '../../components/ui/useWords';
import { landingCases, moveOfCase, rulingOn } from '../../content/disputes';
import type { Case } from '../../content/disputes';
import type { HouseRules } from '../../content/guide';
import { facing, isStore } from '../../engine/core';
import type { Rules } from '../../engine/core';
import { readerAgainst } from '../../narration/players';
import './cases.css';

/** The last stone of the first handful is still in the hand, so that an empty pit is seen to be empty. */
export function arrivalOf(id: Case, rules: Rules, showsFacing: boolean): Scene {
  const move = moveOfCase(id, rules);
  const { from } = move.summary;
  const last = from + move.before.board[from];
  const [{ position }] = framesOf([move]).filter(({ hand }) => hand?.count === 1);
  const watch = showsFacing && !isStore(last) ? [facing(last)] : [];
  return { position, hand: { cell: last, count: 1 }, marks: { target: last, watch } };
}

/** Three columns of a board, around the hollow that the last stone is falling into. */
export function Arrival({ scene }: { scene: Scene }): JSX.Element {
  const t = useWords();
  const cell = scene.marks?.target ?? 0;
  const column = cell < 7 ? Math.min(cell + 2, 7) : 14 - cell;
  return (
    <div
      class={classes({ [`arrival unlabeled column-${column}`]: true, 'in-store': isStore(cell) })}
      aria-hidden="true"
    >
      <BoardView scene={scene} players={readerAgainst(t, 'a')} />
    </div>
  );
}

/** Every kind of place that the last stone can land in, and what then happens. None is ever shown alone. */
export function Cases({ house: { rules, isMirrored } }: { house: HouseRules }): JSX.Element {
  const t = useWords();
  const ids = landingCases(rules);
  return (
    <ul class={classes({ cases: true, mirrored: isMirrored })}>
      {ids.map((id) => {
        const isAnyOfTheirs = id === 'theirs-facing-stones' && !ids.includes('theirs-facing-nothing');
        const name = (isAnyOfTheirs ? 'theirs' : id) as keyof typeof t.cases;
        return (
          <li key={id} data-case={id}>
            <Arrival scene={arrivalOf(id, rules, name.includes('facing'))} />
            <p>
              <strong>{t.cases[name]()}</strong> {t.disputeRulings[rulingOn(id, rules)]()}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
