import type { JSX } from 'preact';
import { useController } from '../../browser/useController';
import { BothSides } from '../../components/game/BothSides';
import { KALAH, useGameView } from '../../components/game/useGameView';
import { Button } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { useWords, withLocale } from '../../components/ui/useWords';
import { newGame, presets } from '../../engine/core';
import type { Move } from '../../engine/core';
import type { Words } from '../../i18n';
import { tellMoveShown } from '../../narration/brief';
import { narrate } from '../../narration/moves';
import { readerAgainst } from '../../narration/players';
import type { Players } from '../../narration/players';
import type { Reply } from '../../narration/reply';
import { freePlay } from '../../state/game/activity';

function tellLast(t: Words, move: Move, players: Players): Reply {
  const { extraTurn, ending } = move.summary;
  const prompts = { a: [t.brief.yourTurn, t.brief.again], b: [t.sandbox.theirs, t.sandbox.theirsAgain] };
  if (ending) return tellMoveShown(t, move, players);
  const brief = prompts[move.position.turn === 'b' ? 'b' : 'a'][Number(extraTurn)]();
  return { text: `${narrate(t, [move], players)} ${brief}`, brief };
}

/** The home page's board: a standard game in which the reader moves for both sides. */
export const Sandbox = withLocale(function Sandbox(): JSX.Element {
  const t = useWords();
  const { state: hand, ask } = useController(() => freePlay(newGame(presets.standard)));
  const hasMoves = hand.at > 0;
  const view = useGameView(hand, KALAH);
  const [last, players] = [view.now.steps.at(-1)?.move, readerAgainst(t, 'a')];
  const isEnded = view.position.turn === 'end';
  return (
    <BothSides
      hand={hand}
      ask={ask}
      view={view}
      players={players}
      task={!hasMoves && <p>{t.sandbox.invitation()}</p>}
      reply={last ? tellLast(t, last, players) : { text: '' }}
      canUndo={false}
      actions={
        hasMoves && (
          <Button
            look="quiet"
            label={isEnded ? t.game.restart() : t.game.undo()}
            onClick={() => ask(isEnded ? { kind: 'jump', at: 0 } : { kind: 'undo' })}
          >
            <Icon name={isEnded ? 'replay' : 'undo'} />
          </Button>
        )
      }
    />
  );
});
