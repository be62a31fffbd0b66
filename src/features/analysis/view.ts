import type { ComponentChildren } from 'preact';
import type { GameView } from '../../components/game/useGameView';
import type { Words } from '../../i18n';
import type { Players } from '../../narration/players';
import type { Reply } from '../../narration/reply';
import type { Analysis, AnalysisRequest } from '../../state/analysis/analysis';
import type { Failed } from '../../state/controller';
import type { PitValue } from '../../tutor/coach';

/** What each tab is drawn from. */
export interface Studied extends Pick<GameView, 'now' | 'playback'> {
  readonly t: Words;
  readonly state: Analysis;
  readonly ask: (request: AnalysisRequest) => void;
  readonly players: Players;
  /** The search of the board in view has failed. */
  readonly failed?: Failed;
}

/** What a tab puts on the stage and beside it. */
export interface TabView {
  /** Its marks, if it has any, replace those of the last move. */
  readonly reply?: Reply;
  readonly remark?: ComponentChildren;
  readonly actions?: ComponentChildren;
  readonly values?: readonly PitValue[];
  /** Goes between the board and the buttons that step through the moves. */
  readonly chart?: ComponentChildren;
  /** Goes above the list of moves. */
  readonly panel?: ComponentChildren;
  /** The best turn, in notation. */
  readonly turn?: string;
}
