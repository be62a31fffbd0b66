import type { JSX } from 'preact';
import { BothSides } from '../../components/game/BothSides';
import { useFreePlay } from '../../components/game/useFreePlay';
import { useGameView } from '../../components/game/useGameView';
import { Button } from '../../components/ui/Button';
import { useWords, withLocale } from '../../components/ui/useWords';
import { newGame, presets } from '../../engine/core';

/** The home page's board: a standard game in which the reader moves for both sides. */
export const Sandbox = withLocale(function Sandbox(): JSX.Element {
  const t = useWords();
  const { state: hand, ask } = useFreePlay(newGame(presets.standard));
  const hasMoves = hand.at > 0;
  return (
    <BothSides
      hand={hand}
      ask={ask}
      view={useGameView(hand)}
      task={<p>{t.sandbox.invitation()}</p>}
      reply={hasMoves ? undefined : { text: '' }}
      canUndo={hasMoves}
      actions={
        hasMoves && (
          <Button look="quiet" onClick={() => ask({ kind: 'jump', at: 0 })}>
            {t.game.restart()}
          </Button>
        )
      }
    />
  );
});
