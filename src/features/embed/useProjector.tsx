import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useEffectEvent } from '../../browser/useEffectEvent';
import type { Playback } from '../../components/board/usePlayback';
import { FullScreenButton } from '../../components/stage/FullScreenButton';
import type { StageFrame } from '../../components/stage/Stage';
import { isInPage, useClicker } from '../../components/stage/useClicker';
import { Button, LinkButton } from '../../components/ui/Button';
import { useWords } from '../../components/ui/useWords';

interface Options extends StageFrame {
  readonly playback: Playback;
  /** The same thing on the whole site. */
  readonly href: string;
  /** Given while there is an answer still to show. */
  readonly onShow?: () => void;
  /** Given when another puzzle follows. */
  readonly onNext?: () => void;
  /** Given when another puzzle comes before. */
  readonly onBack?: () => void;
  /** The moves have been seen already, so there is nothing to wait for. */
  readonly isSeen?: boolean;
}

/** The keys that step through an embedded board's moves, and what they add to its stage. */
export function useProjector(options: Options): StageFrame & { remark: ComponentChildren } {
  const t = useWords();
  const { playback, href, onShow, onNext, onBack, isSeen, bar, more } = options;
  const { frames, index, isAtEnd, step } = playback;
  const [isStepwise, setIsStepwise] = useState(false);
  const [isAsking, setIsAsking] = useState(false);

  const onNewMoves = useEffectEvent(() => {
    setIsAsking(false);
    if (isStepwise && !isSeen) step(-index);
  });
  useLayoutEffect(() => onNewMoves(), [frames]);

  // One stray press must not give the answer away, so the first only asks.
  useClicker(isAtEnd, (by, isHeld) => {
    if (by === -1 && index <= 0 && !isHeld && onBack) return onBack();
    const isPastTheEnd = by === 1 && isAtEnd;
    if (isPastTheEnd && (isHeld || isInPage())) return;
    setIsAsking(isPastTheEnd && !isAsking);
    if (!isPastTheEnd) return step(by);
    if (!isAsking) return;
    if (onShow) setIsStepwise(true);
    (onShow ?? onNext)?.();
  });

  const link = (
    <LinkButton look="quiet" href={href} isNewTab>
      {t.embed.openOnSite()}
    </LinkButton>
  );

  return {
    isScreen: true,
    // Whoever embeds a board has chosen where it is seen.
    share: [],
    bar: (
      <>
        {bar ?? link}
        <FullScreenButton />
      </>
    ),
    more: () => (
      <>
        {more?.()}
        <Button isPressed={isStepwise} onClick={() => setIsStepwise(!isStepwise)}>
          {t.embed.stepwise()}
        </Button>
        {bar && link}
        <p class="help">{t.embed.keys()}</p>
      </>
    ),
    remark: (
      <p class="asking" aria-live="polite">
        {isAsking && (onShow ? t.embed.pressAgain() : onNext && t.embed.pressForNext())}
      </p>
    ),
  };
}
