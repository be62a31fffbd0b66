import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Level } from '../../engine/solver';
import type { Speed } from '../../storage/speed';
import type { Playback } from '../playback/usePlayback';
import type { Question } from '../solver/protocol';
import { useSolver } from '../solver/useSolver';
import type { Match } from './match';
import type { PlayRequest } from './state';

const LEVELS: Record<Exclude<Match['opponent'], 'friend'>, Level> = { easy: 1, medium: 2, hard: 3 };

/** How long the board rests before each of the computer's moves, in milliseconds. */
const REST: Record<Speed, number> = { slow: 2400, normal: 1200, fast: 250 };

function questionAbout({ game, opponent }: Match): Question<'chooseAction'> | undefined {
  if (opponent === 'friend') return undefined;
  return { kind: 'chooseAction', game, level: LEVELS[opponent], seed: Math.floor(Math.random() * 2 ** 31) };
}

/**
 * Plays the computer's move in `match`, if one is given. It thinks during playback, but moves only after it.
 * If the worker has failed, this returns the way to try again.
 */
export function useComputer(
  match: Match | undefined,
  { isAtEnd, speed }: Playback,
  dispatch: (request: PlayRequest) => void,
): (() => void) | undefined {
  const solving = useSolver(useMemo(() => match && questionAbout(match), [match]));
  const [rested, setRested] = useState<Match>();

  useEffect(() => {
    if (!match || !isAtEnd) return undefined;
    const timer = setTimeout(() => setRested(match), REST[speed]);
    return () => clearTimeout(timer);
  }, [match, isAtEnd, speed]);

  const action = isAtEnd && rested === match && solving.status === 'answered' ? solving.answer : undefined;
  useEffect(() => {
    if (match && action) dispatch({ kind: 'reply', action, asked: match });
  }, [match, action]);

  return solving.status === 'failed' ? solving.retry : undefined;
}
