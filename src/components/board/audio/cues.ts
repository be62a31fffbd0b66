// What a stage shows, announced for the sounds and the voice, which load only when they are switched on.
import { boolean } from '../../../browser/shapes';
import { savedRecord } from '../../../storage/savedRecord';
import type { Reply } from '../../../narration/reply';
import type { Scene } from '../BoardView';

export interface Cue {
  /** Given when the picture has changed. */
  readonly scene?: Scene;
  /** Given when a new one has come into sight. */
  readonly reply?: Reply;
  readonly isWin?: boolean;
}

export const CUE = 'laststone:cue';

export const cue = (detail: Cue): void => void dispatchEvent(new CustomEvent(CUE, { detail }));

export const audio = savedRecord({
  name: 'audio',
  owner: 'device',
  fields: { hasSound: boolean, hasVoice: boolean },
  empty: { hasSound: false, hasVoice: false },
});
