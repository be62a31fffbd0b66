import { useEffect, useState } from 'preact/hooks';
import { useEffectEvent } from '../../browser/useEffectEvent';
import { useTask } from '../../browser/useTask';
import type { Failed } from '../../browser/useTask';
import type { Action, Game } from '../../engine/core';
import { afterPause } from '../board/pause';
import type { Playback } from '../board/usePlayback';

/** An opponent. It must be the same function from one render to the next. */
export type Chooser = (game: Game, signal: AbortSignal) => Promise<Action>;

/** Plays the computer's move in the game that is `due` one. It thinks during playback, but moves only after it. */
export function useComputer<Due, Choice>(
  due: Due | undefined,
  choose: (due: Due, signal: AbortSignal) => Promise<Choice>,
  { isAtEnd, speed }: Playback,
  ask: (request: { kind: 'reply'; action: Choice; asked: Due }) => void,
): Failed | undefined {
  // The question waits for the reader's own move to be drawn.
  const [asked, setAsked] = useState<{ game: Due; choose: typeof choose }>();
  useEffect(() => setAsked(due && { game: due, choose }), [due, choose]);
  const question = asked?.game === due ? asked : undefined;
  const thinking = useTask(question, (about, signal) => about.choose(about.game, signal));

  const [paused, setPaused] = useState<object>();
  useEffect(
    () => (question && isAtEnd ? afterPause(speed, () => setPaused(question)) : undefined),
    [question, isAtEnd, speed],
  );

  const action = isAtEnd && paused === question && thinking.status === 'done' ? thinking.value : undefined;
  const reply = useEffectEvent(() => action && due && ask({ kind: 'reply', action, asked: due }));
  useEffect(() => reply(), [action]);

  return thinking.status === 'failed' ? thinking : undefined;
}
