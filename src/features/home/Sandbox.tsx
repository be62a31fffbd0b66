import type { JSX } from 'preact';
import { newGame, presets } from '../../engine/core';
import { wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { BothSides } from '../../components/game/BothSides';
import { useFreePlay } from '../../components/game/useFreePlay';
import { useGameView } from '../../components/game/useGameView';
import { Button } from '../../components/ui/Button';

/** The home page's board: a standard game in which the reader moves for both sides. */
export function Sandbox({ locale }: { locale: Locale }): JSX.Element {
  const t = wordsFor(locale);
  const { state: hand, ask } = useFreePlay(newGame(presets.standard));
  const hasMoves = hand.at > 0;
  return (
    <BothSides
      {...{ t, hand, ask }}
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
}
