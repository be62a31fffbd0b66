import type { EntryRequest } from '../../components/board-entry/counts';
import type { Reading } from '../../components/paste/reading';
import { newGame, presets } from '../../engine/core';
import type { Cell, NotationError, Rules } from '../../engine/core';
import type { GameInHand, GameRequest } from '../../state/game/hand';

/** Input that was refused, and where it was given. */
export interface Problem {
  readonly source: 'link' | 'text' | 'counts';
  readonly error: NotationError;
  /** Those that the text holds. */
  readonly numbers?: readonly string[];
}

/** A game or a copied board that another took the place of. Undo brings it back once that one is down to `at` moves. */
interface Replaced {
  readonly link: string;
  readonly at: number;
}

/** Its game may run past an illegal action, so that the address and a change of rules lose none of them. */
export interface RefereeState extends GameInHand {
  /** A refused link leaves no board to show, and its address alone. */
  readonly hasBoard: boolean;
  /** A tap picks a hollow to fill, and does not sow it. */
  readonly isSettingUp?: boolean;
  /** The last change was an edit of the board. A run of them is one step to undo. */
  readonly isEdited?: boolean;
  readonly text: string;
  /** The text has become the board, so a paste takes its place. */
  readonly isTextUsed?: boolean;
  /** What was left over when the site's own text opened. */
  readonly unused?: readonly string[];
  /** Hollows whose counts have been entered in this run of edits. */
  readonly entered?: readonly Cell[];
  /** What the text may mean, while the reader has yet to say yes. */
  readonly readings?: readonly Reading[];
  readonly problem?: Problem;
  /** The latest last. */
  readonly replaced: readonly Replaced[];
  /** Nobody has chosen these rules, so they give way to the reader's own. */
  readonly followsMyRules?: boolean;
}

export type RefereeRequest =
  | { readonly kind: 'link'; readonly search: string }
  | GameRequest
  | { readonly kind: 'restart' }
  | { readonly kind: 'set-up'; readonly isOn: boolean }
  | EntryRequest
  | { readonly kind: 'type'; readonly text: string }
  | { readonly kind: 'read'; readonly text: string; readonly isMirrored?: boolean }
  | { readonly kind: 'pick'; readonly reading: Reading }
  | { readonly kind: 'refuse'; readonly error: NotationError }
  | { readonly kind: 'rules' | 'my-rules' | 'redo-under'; readonly rules: Rules };

export const unopened: RefereeState = {
  game: newGame(presets.standard),
  at: 0,
  hasBoard: true,
  isSettingUp: true,
  text: '',
  replaced: [],
};
