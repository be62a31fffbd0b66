import type { ComponentProps, JSX } from 'preact';
import { BoardView } from './BoardView';
import './picture-choice.css';

type Props = ComponentProps<'button'> &
  Pick<ComponentProps<typeof BoardView>, 'scene' | 'players'> & {
    readonly isMirrored?: boolean;
    /** The words under it say all that the board does, so a screen reader skips the board. */
    readonly isToldInWords?: boolean;
  };

/** A small board to pick, with words under it. */
export function PictureChoice({ scene, players, isMirrored, isToldInWords, children, ...button }: Props): JSX.Element {
  return (
    <button type="button" class={`picture-choice ${isMirrored ? 'mirrored' : ''}`} {...button}>
      <div aria-hidden={isToldInWords}>
        <BoardView {...{ scene, players }} />
      </div>
      <span>{children}</span>
    </button>
  );
}
