import { useMemo, useState } from 'preact/hooks';
import type { BoardStageProps } from '../../../../components/board/BoardStage';
import type { Frame } from '../../../../components/board/frames';
import { useFrames } from '../../../../components/board/usePlayback';
import { useWords } from '../../../../components/ui/useWords';
import { isPitOf, pitOf, startingPosition } from '../../../../engine/core';
import type { Cell, Pit, Position, Rules } from '../../../../engine/core';
import { readerAgainst } from '../../../../narration/players';
import type { Question } from '../period';

/** A move's frames, or none if it cannot be played. */
export type Sow = (position: Position, pit: Pit, rules: Rules) => readonly Frame[];

const NO_BOARD = startingPosition(0);

/** A slide's board. It plays the answer, or any pit that is tapped; the next tap puts the stones back. */
export function useLiveBoard(
  question: Question | undefined,
  isShown: boolean,
  rules: Rules,
  sow: Sow,
): Pick<BoardStageProps, 'board' | 'playback'> {
  const t = useWords();
  // A try lasts until the answer is shown or hidden.
  const [tried, setTried] = useState<{ pit?: Pit; isShown: boolean }>();
  if (tried && tried.isShown !== isShown) setTried(undefined);
  const shows = isShown ? question?.shows : undefined;
  const start = shows?.position ?? question?.position ?? NO_BOARD;
  const pit = tried?.isShown === isShown ? tried.pit : shows?.pit;
  const frames = useMemo(() => (pit ? sow(start, pit, rules) : []), [start, pit, rules, sow]);
  const playback = useFrames(frames, false);

  const last = frames.at(-1);
  const onTap = (cell: Cell): void => setTried({ isShown, pit: !last && isPitOf('a', cell) ? pitOf(cell) : undefined });
  const scene = last ? { position: last.position } : { position: start, marks: question?.marks };
  return { playback, board: { scene, name: question?.boardName, players: readerAgainst(t, 'a'), onTap } };
}
