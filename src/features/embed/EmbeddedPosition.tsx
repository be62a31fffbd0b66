import type { JSX } from 'preact';
import * as v from 'valibot';
import { address } from '../../browser/address';
import { withSeating } from '../../browser/address/seating';
import { useMirror } from '../../browser/address/useMirror';
import { useUpright } from '../../browser/address/useUpright';
import { useController } from '../../browser/useController';
import { Upright } from '../../components/board/upright';
import { BothSides } from '../../components/game/BothSides';
import { KALAH, useGameView } from '../../components/game/useGameView';
import { Button } from '../../components/ui/Button';
import { Alert } from '../../components/ui/Notice';
import { useWords } from '../../components/ui/useWords';
import { formatLink } from '../../engine/core';
import type { Game } from '../../engine/core';
import { pathTo } from '../../i18n';
import { tellRules } from '../../narration/rules';
import type { Slot } from '../../state/address';
import { freePlay } from '../../state/game/activity';
import { gameSoFar } from '../../state/game/hand';
import { useProjector } from './useProjector';

interface Props {
  /** The game as it was linked. Every one of its actions is legal, and none can be undone. */
  readonly first: Game;
  readonly problem?: string;
}

/** The address follows the moves, so its entry holds the link that Restart goes back to. */
export const AS_LINKED: Slot<string> = { name: 'as-linked', schema: v.string() };

/** A position to play on from, for both sides. */
export function EmbeddedPosition({ first, problem }: Props): JSX.Element {
  const t = useWords();
  const isMirrored = useMirror();
  const isUpright = useUpright();
  const { state: hand, ask } = useController(() => ({
    ...freePlay(first, { name: 'board', searchOf: (match) => withSeating(formatLink(gameSoFar(match))) }),
    save(match) {
      address.remember(AS_LINKED, formatLink(first));
      return match;
    },
  }));
  const view = useGameView(hand, KALAH);
  const hasMoves = hand.at > first.actions.length;
  const href = pathTo(t.locale, `/referee/?${withSeating(formatLink(gameSoFar(hand)))}`);
  const { remark, ...frame } = useProjector({ playback: view.playback, href, isSeen: !hand.played || !hasMoves });

  return (
    <Upright.Provider value={isUpright}>
      <BothSides
        {...{ hand, view, ask }}
        {...frame}
        class={isMirrored ? 'mirrored' : undefined}
        canUndo={hasMoves}
        task={
          <>
            <h1>{t.embed.position()}</h1>
            <p>{tellRules(t, first.rules)}</p>
          </>
        }
        remark={
          <>
            <Alert>{!hasMoves && problem}</Alert>
            {remark}
          </>
        }
        actions={
          hasMoves && (
            <Button look="quiet" onClick={() => ask({ kind: 'jump', at: first.actions.length, isAtOnce: true })}>
              {t.game.restart()}
            </Button>
          )
        }
      />
    </Upright.Provider>
  );
}
