import type { JSX } from 'preact';
import type { Rung } from '../../engine/ladder';
import type { Words } from '../../i18n';
import { Face } from './ladder/Face';

interface Props {
  readonly t: Words;
  readonly name: string;
  readonly score: number;
  /** Said only while this person is to move. */
  readonly turn?: string;
  readonly isNear?: boolean;
  readonly rung?: Rung;
  readonly onChoose: () => void;
}

/** One player's line beside their row. An animal's leads to the others. */
export function Seat({ t, name, score, turn, isNear, rung, onChoose }: Props): JSX.Element {
  return (
    <p class={isNear ? 'seat near' : 'seat'}>
      {rung ? (
        <button
          type="button"
          class={turn ? 'rival to-move' : 'rival'}
          aria-haspopup="dialog"
          title={t.play.changeOpponent()}
          onClick={onChoose}
        >
          <Face rung={rung} />
          <span>
            {name} <small>{t.rungs[rung]()}</small>
          </span>
        </button>
      ) : (
        <>
          <bdi>{name}</bdi> {turn && <span class="turn">{turn}</span>}
        </>
      )}{' '}
      <strong>{score}</strong>
    </p>
  );
}
