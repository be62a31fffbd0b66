// What a stage shows, passed on to the sounds and the voice.
import type { Reply } from '../../../narration/reply';
import type { Scene } from '../BoardView';
import { soundCue, startSounds } from './sounds';
import { speakCue, startVoice } from './voice';

export interface Cue {
  /** Given when the picture has changed. */
  readonly scene?: Scene;
  /** Given when a new one has come into sight. */
  readonly reply?: Reply;
  readonly isWin?: boolean;
}

let isStarted = false;

/** The first cue of a page, which each stage gives as it opens, starts both. */
export function cue(shown: Cue): void {
  if (!isStarted) {
    isStarted = true;
    startSounds();
    startVoice();
  }
  soundCue(shown);
  speakCue(shown);
}
