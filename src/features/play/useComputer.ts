import { useEffect, useState } from 'preact/hooks';
import { askSolver } from '../../browser/solver/client';
import { useTask } from '../../browser/useTask';
import type { Failed } from '../../browser/useTask';
import type { Game } from '../../engine/core';
import type { Level, Rung } from '../../engine/solver/core';
import { afterPause } from '../../components/board/pause';
import type { Playback } from '../../components/board/usePlayback';
import { isRung } from './match';
import type { Match, MatchRequest } from './match';

const LEVELS = { easy: 1, medium: 2, hard: 3 } as const;

/** Plays the computer's move when it `isDue`. It thinks during playback, but moves only after it. */
export function useComputer(
  { game, opponent }: Match,
  isDue: boolean,
  { isAtEnd, speed }: Playback,
  ask: (request: MatchRequest) => void,
): Failed | undefined {
  const asked = isDue ? game : undefined;
  // The question waits for the reader's own move to be drawn.
  const [question, setQuestion] = useState<{ game: Game; level: Level | Rung }>();
  useEffect(
    () =>
      setQuestion(
        asked && opponent !== 'friend' ? { game, level: isRung(opponent) ? opponent : LEVELS[opponent] } : undefined,
      ),
    [asked, opponent],
  );
  const thinking = useTask(question?.game === asked ? question : undefined, (about, signal) =>
    askSolver({ kind: 'chooseAction', ...about, seed: Math.floor(Math.random() * 2 ** 31) }, signal),
  );

  const [rested, setRested] = useState<object>();
  useEffect(() => {
    if (!question || !isAtEnd) return undefined;
    return afterPause(speed, () => setRested(question));
  }, [question, isAtEnd, speed]);

  const action = isAtEnd && rested === question && thinking.status === 'done' ? thinking.value : undefined;
  useEffect(() => {
    if (action) ask({ kind: 'reply', action, asked: game });
  }, [action]);

  return thinking.status === 'failed' ? thinking : undefined;
}
