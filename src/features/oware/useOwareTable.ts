// What a game's stage shows and does: taps, the computer's moves and hints.
import { useMemo, useState } from 'preact/hooks';
import { askForOwarePit } from '../../browser/oware/client';
import { useTask } from '../../browser/useTask';
import type { Failed } from '../../browser/useTask';
import { useFrames } from '../../components/board/usePlayback';
import type { Playback } from '../../components/board/usePlayback';
import { useComputer } from '../../components/game/useComputer';
import { owareFrames } from '../../components/oware/frames';
import { pitOf } from '../../engine/core';
import type { Cell, Pit, Side } from '../../engine/core';
import type { OwareLevel } from '../../engine/oware/opponent';
import { owareRefusal } from '../../narration/oware';
import { pitsIn, positionIn, withPit } from './game';
import type { OwareGame } from './game';
import type { InPlay } from './useOwareGame';

const chooseAs = (level: OwareLevel, game: OwareGame, signal: AbortSignal, seed: number): Promise<Pit> =>
  askForOwarePit([game.start, pitsIn(game), level, seed], signal);
const choose = (game: OwareGame, signal: AbortSignal): Promise<Pit> =>
  chooseAs(game.opponent === 'friend' ? 'hard' : game.opponent, game, signal, Math.floor(Math.random() * 2 ** 30));

export interface OwareTable {
  readonly playback: Playback;
  /** The side whose tap is due. */
  readonly side?: Side;
  readonly refusal?: ReturnType<typeof owareRefusal> | 'wait';
  readonly hint?: Pit;
  readonly failed?: Failed;
  readonly tap: (cell: Cell) => void;
  readonly askForHint: () => void;
}

export function useOwareTable({ game, isLive }: InPlay, change: (game: OwareGame, isOwn: boolean) => void): OwareTable {
  const position = positionIn(game);
  const playback = useFrames(
    useMemo(() => owareFrames(game.moves.at(-1)), [game]),
    !isLive,
  );
  const isComputers = game.opponent !== 'friend' && position.turn === 'b';
  const failed = useComputer(isComputers ? game : undefined, choose, playback, ({ action }) =>
    change(withPit(game, action), false),
  );

  // A refusal or a hint belongs to the game as it stood.
  const [asked, setAsked] = useState<{ game: OwareGame; refusal?: OwareTable['refusal'] }>();
  const latest = asked?.game === game ? asked : undefined;
  const hint = useTask(latest && !latest.refusal ? game : undefined, (about, signal) =>
    chooseAs('hard', about, signal, 0),
  );

  return {
    playback,
    side: isComputers || position.turn === 'end' ? undefined : position.turn,
    refusal: latest?.refusal,
    hint: hint.status === 'done' ? hint.value : undefined,
    failed: hint.status === 'failed' ? hint : failed,
    tap(cell) {
      const refusal = isComputers ? 'wait' : owareRefusal(position, cell);
      if (!refusal) change(withPit(game, pitOf(cell)), true);
      else if (refusal !== 'over') setAsked({ game, refusal });
    },
    askForHint() {
      playback.skip();
      setAsked({ game });
    },
  };
}
