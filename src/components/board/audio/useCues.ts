import { useEffect, useRef } from 'preact/hooks';
import { useEffectEvent } from '../../../browser/useEffectEvent';
import type { Reply } from '../../../narration/reply';
import type { Scene } from '../BoardView';
import { cue } from './cues';

/** Cues each new picture and reply. Those that the stage opens on make no sound, but the voice learns of the stage. */
export function useCues(scene: Scene, frame: Scene | undefined, reply: Reply | undefined): void {
  const [position, text] = [scene.position, reply?.text];
  const cued = useRef({ position, text });
  const cueChanges = useEffectEvent(() => {
    const [isNewScene, isNewReply] = [position !== cued.current.position, text !== cued.current.text];
    cued.current = { position, text };
    const isWin = isNewReply && reply?.tone === 'good' && position.turn === 'end';
    cue({ scene: isNewScene ? (frame ?? scene) : undefined, reply: isNewReply ? reply : undefined, isWin });
  });
  useEffect(() => cueChanges(), [position, text]);
}
