import { useEffect, useMemo, useState } from 'preact/hooks';
import { listen } from '../../browser/events';
import { useEffectEvent } from '../../browser/useEffectEvent';
import type { Playback } from '../../components/board/usePlayback';
import { REDONE } from '../../components/exercise/progress';
import { useComputer } from '../../components/game/useComputer';
import type { Chooser } from '../../components/game/useComputer';
import { useFreePlay } from '../../components/game/useFreePlay';
import { useGameView } from '../../components/game/useGameView';
import { useWords } from '../../components/ui/useWords';
import { pitOf, replay } from '../../engine/core';
import type { Game, GameState, Position } from '../../engine/core';
import { inHand, movesIn } from '../../gameplay';
import type { GameRequest } from '../../gameplay';
import { tellGameRefusal } from '../../narration/brief';
import { tellMoment, tellSuggestion } from '../../narration/firstGame';
import { narrate } from '../../narration/moves';
import { readerAgainst } from '../../narration/players';
import type { Reply } from '../../narration/reply';
import { gentleMove, momentsIn, newChance, plainMove } from '../../tutor/firstGame';

const chooseGently: Chooser = async (game) => {
  const now = replay(game);
  const { summary } = gentleMove(now.position, game.rules, momentsIn(movesIn(now.steps), game.rules));
  return { kind: 'sow', side: 'b', pit: pitOf(summary.from) };
};

export interface FirstGame {
  readonly position: Position;
  readonly playback: Playback;
  readonly reply: Reply;
  readonly hasMoves: boolean;
  /** Given while the game waits for the reader to take in their first capture. */
  readonly goOn?: () => void;
  readonly askForHint: () => void;
  readonly ask: (request: GameRequest) => void;
}

/** The reader plays A against a gentle opponent, and the coach tells each rule as it first comes up. */
export function useFirstGame(first: Game): FirstGame {
  const t = useWords();
  const { rules } = first;
  const { state: hand, ask, open } = useFreePlay(first, undefined, 'second');
  const { now, position, playback } = useGameView(hand);
  const met = useMemo(() => momentsIn(movesIn(now.steps), rules), [now, rules]);
  const [last, moment] = [movesIn(now.steps).at(-1), met.at(-1)];
  // Each holds the state of the game in which it was asked for.
  const [passed, setPassed] = useState<GameState>();
  const [hinted, setHinted] = useState<GameState>();

  const isWaiting = moment === 'capture' && passed !== now;
  useComputer(position.turn === 'b' && !isWaiting ? hand.game : undefined, chooseGently, playback, ask);
  const startOver = useEffectEvent(() => open(inHand(first)));
  useEffect(() => listen([REDONE], startOver), []);

  function tell(): Reply {
    const isReaders = position.turn === 'a';
    const chance = isReaders && last && !moment ? newChance(position, rules, met) : undefined;
    if (isReaders && hinted === now) return tellSuggestion(t, chance ?? plainMove(position, rules));
    const refusal = tellGameRefusal(t, hand);
    if (refusal) return refusal;
    if (chance) return tellSuggestion(t, chance, last);
    if (!last) return { text: '' };
    if (moment) return tellMoment(t, moment, last, rules);
    return { text: narrate(t, [last], readerAgainst(t, 'a')), brief: isReaders ? t.brief.yourTurn() : '' };
  }

  return {
    position,
    playback,
    reply: tell(),
    hasMoves: last !== undefined,
    goOn: isWaiting ? () => setPassed(now) : undefined,
    askForHint: () => setHinted(now),
    ask,
  };
}
