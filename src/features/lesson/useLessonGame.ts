import { useEffect, useMemo, useState } from 'preact/hooks';
import { listen } from '../../browser/events';
import { useArrival } from '../../browser/address/useAddress';
import { useEffectEvent } from '../../browser/useEffectEvent';
import type { Playback } from '../../components/board/usePlayback';
import { REDONE } from '../../components/exercise/progress';
import { useComputer } from '../../components/game/useComputer';
import type { Chooser } from '../../components/game/useComputer';
import { useFreePlay } from '../../components/game/useFreePlay';
import { useGameView } from '../../components/game/useGameView';
import { useWords } from '../../components/ui/useWords';
import { legalPits, pitOf, replay } from '../../engine/core';
import type { Game, GameState, Position, Side } from '../../engine/core';
import { pick } from '../../engine/random';
import { inHand, movesIn } from '../../gameplay';
import type { GameRequest } from '../../gameplay';
import { tellGameRefusal } from '../../narration/brief';
import { tellFirstGame, tellRace } from '../../narration/lessonGame';
import type { Reply } from '../../narration/reply';
import { gentleMove, momentsIn } from '../../tutor/firstGame';
import { recordGame, savedGame, winnerOf } from './gameRecord';
import type { GameStep } from './gameRecord';

const chooseGently: Chooser = async (game) => {
  const now = replay(game);
  const { summary } = gentleMove(now.position, game.rules, momentsIn(movesIn(now.steps), game.rules));
  return { kind: 'sow', side: 'b', pit: pitOf(summary.from) };
};

const chooseAny: Chooser = async (game) => ({
  kind: 'sow',
  side: 'b',
  pit: pick(legalPits(replay(game).position, game.rules), Math.random),
});

export interface GameWithChick {
  readonly position: Position;
  readonly winner?: Side | 'tie';
  readonly playback: Playback;
  readonly reply: Reply;
  readonly hasMoves: boolean;
  /** Given while Chick waits for the reader to take in a new rule. */
  readonly goOn?: () => void;
  readonly askForHint: () => void;
  readonly ask: (request: GameRequest) => void;
}

/** The reader plays A against Chick, who races at random and plays a whole game gently. */
export function useLessonGame(step: GameStep): GameWithChick {
  const t = useWords();
  const { first, raceTo } = step;
  const { rules } = first;
  const { state: hand, ask, open } = useFreePlay(first, (game: Game) => recordGame(step, game), 'second');
  useArrival(() => {
    const saved = savedGame(step);
    if (saved) open(inHand(saved));
  });
  const { now, position, playback } = useGameView(hand);
  const moves = useMemo(() => movesIn(now.steps), [now]);
  const winner = winnerOf(step, position);
  const turn = winner ? undefined : position.turn;
  // Each holds the state of the game in which it was asked for.
  const [passed, setPassed] = useState<GameState>();
  const [hinted, setHinted] = useState<GameState>();
  const isNews = useMemo(() => !raceTo && momentsIn(moves, rules).at(-1) !== undefined, [raceTo, moves, rules]);
  const isWaiting = isNews && turn === 'b' && passed !== now;
  useComputer(turn === 'b' && !isWaiting ? hand.game : undefined, raceTo ? chooseAny : chooseGently, playback, ask);

  const startOver = useEffectEvent(() => open(inHand(first)));
  useEffect(() => listen([REDONE], startOver), []);

  const wantsHint = turn === 'a' && hinted === now;
  const told = useMemo(() => {
    const scene = { position, rules, moves, wantsHint };
    return raceTo ? tellRace(t, scene, raceTo) : tellFirstGame(t, scene);
  }, [t, position, rules, moves, wantsHint, raceTo]);

  return {
    position,
    winner,
    playback,
    reply: (wantsHint ? undefined : tellGameRefusal(t, hand)) ?? told,
    hasMoves: moves.length > 0,
    goOn: isWaiting ? () => setPassed(now) : undefined,
    askForHint: () => setHinted(now),
    ask,
  };
}
