import { useLayoutEffect } from 'preact/hooks';
import { useController } from '../../../browser/useController';
import { useEffectEvent } from '../../../browser/useEffectEvent';
import type { BoardStageProps } from '../../../components/board/BoardStage';
import { useGameView } from '../../../components/game/useGameView';
import type { Drawing } from '../../../components/game/useGameView';
import { useWords } from '../../../components/ui/useWords';
import { cellOf, newGame, startingPosition } from '../../../engine/core';
import type { Cell, Rules } from '../../../engine/core';
import { readerAgainst } from '../../../narration/players';
import { gameActivity } from '../../../state/game/activity';
import { newMatch } from '../../../state/game/match';
import { readerOf } from '../../../tutor';
import type { Question } from '../period';

const NO_BOARD = startingPosition(0);

/** A slide's board. It plays the answer, or any pit that is tapped; the next tap puts the stones back. */
export function useLiveBoard<Played>(
  question: Question | undefined,
  isShown: boolean,
  rules: Rules,
  drawing: Drawing<Played>,
): Pick<BoardStageProps, 'board' | 'playback'> {
  const t = useWords();
  const shows = isShown ? question?.shows : undefined;
  const { variant } = drawing;
  const first = { ...newMatch(newGame(rules, shows?.position ?? question?.position ?? NO_BOARD), 'friend'), variant };
  const { state: match, ask } = useController(() => gameActivity({ initial: first }));

  // A try lasts until the answer is shown or hidden.
  const setUp = useEffectEvent(() => {
    ask({ kind: 'switch', match: first });
    if (shows?.pit) ask({ kind: 'tap', cell: cellOf(readerOf(first.game.start), shows.pit) });
  });
  useLayoutEffect(() => setUp(), [isShown]);

  const { now, playback } = useGameView(match, drawing);
  const onTap = (cell: Cell): void => ask(match.at > 0 ? { kind: 'restart' } : { kind: 'tap', cell });
  const scene = { position: now.position, marks: match.at > 0 ? undefined : question?.marks };
  return { playback, board: { scene, name: question?.boardName, players: readerAgainst(t, 'a'), onTap } };
}
