import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Words } from '../../i18n';
import { Button } from '../Button';
import type { ExerciseCardProps } from '../exercise/ExerciseCard';
import type { Playback } from '../playback/usePlayback';
import { useClicker } from './useClicker';

interface Props {
  readonly t: Words;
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
  /** The moves are the answer, which nothing should give away before the last stone. */
  readonly isAnswer?: boolean;
}

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** The foot of an embedded board, and the keys that step through its moves. */
export function Remote({ t, playback, href, onShow, onNext, onBack, isSeen, isAnswer }: Props): JSX.Element {
  const { frames, index, isAtEnd, step } = playback;
  const [isStepwise, setIsStepwise] = useState(false);
  const [isAsking, setIsAsking] = useState(false);
  const [canFillScreen, setCanFillScreen] = useState(true);
  useEffect(() => setCanFillScreen(document.fullscreenEnabled), []);

  useLayoutEffect(() => {
    setIsAsking(false);
    if (isStepwise && !isSeen) step(-index);
  }, [frames]);

  // One stray press must not give the answer away, so the first only asks.
  useClicker(isAtEnd, (by, isHeld) => {
    if (by === -1 && index <= 0 && !isHeld && onBack) return onBack();
    const isPastTheEnd = by === 1 && isAtEnd;
    if (isPastTheEnd && isHeld) return;
    setIsAsking(isPastTheEnd && !isAsking);
    if (!isPastTheEnd) return step(by);
    if (!isAsking) return;
    if (onShow) setIsStepwise(true);
    (onShow ?? onNext)?.();
  });
  const question = isAsking && (onShow ? t.stage.pressAgain() : onNext && t.stage.pressForNext());

  return (
    <footer class={isAnswer && !isAtEnd ? 'remote revealing' : 'remote'}>
      <div class="actions with-script">
        {canFillScreen && <Button onClick={toggleFullScreen}>{t.stage.fullScreen()}</Button>}
        <Button isPressed={isStepwise} onClick={() => setIsStepwise(!isStepwise)}>
          {t.stage.stepwise()}
        </Button>
      </div>
      <p class="keys with-script" aria-live="polite">
        {question ? <strong>{question}</strong> : <span>{t.stage.keys()}</span>}
      </p>
      <a href={href} target="_blank">
        {t.stage.openOnSite()}
      </a>
    </footer>
  );
}

/** For the `remote` of an exercise or a puzzle. */
export function exerciseRemote(
  t: Words,
  href: string,
  neighbors?: Pick<Props, 'onNext' | 'onBack'>,
): ExerciseCardProps['remote'] {
  return ({ attempt, isShown }, playback, ask) => (
    <Remote
      t={t}
      playback={playback}
      href={href}
      onShow={isShown || attempt.result === 'solved' ? undefined : () => ask('show')}
      {...neighbors}
      isSeen={attempt.isSownByHand}
      isAnswer={isShown}
    />
  );
}
