import type { JSX } from 'preact';
import { jumpTo } from '../../browser/address/navigation';
import { useLive } from '../../browser/useLive';
import { markPlace } from '../../state/exercise/progress';
import { isAssigned } from '../assignments/returning';
import { VoiceButton } from '../board/audio/AudioButtons';
import type { Shareable } from '../share/shareable';
import type { StageFrame } from '../stage/Stage';
import { StageName, StepBar } from '../stage/StageBar';
import { LinkButton } from '../ui/Button';
import { useWords } from '../ui/useWords';

/** Where a step is in a row of steps. */
export interface Order {
  /** Counted from 0. The end comes after the last. */
  readonly at: number;
  readonly count: number;
  readonly next: string;
  readonly isBonus?: boolean;
}

export interface StepPlace extends Order {
  readonly id: string;
  /** In an assignment, which has the bonus steps before its end. */
  readonly assigned?: Order;
  readonly exit: string;
  /** The lesson's, as in "4 · Capture". */
  readonly name: string;
  readonly share: readonly Shareable[];
}

interface StepFrame extends StageFrame {
  /** Next and Skip are to be drawn. */
  readonly hasSteps: boolean;
  readonly goOn: () => void;
  /** The first step that the reader sees offers the voice. */
  readonly aside?: JSX.Element;
}

/** Makes a step the place that Continue leads to. An embedded lesson has none, and an assignment keeps its own. */
export function markStep(step: string): void {
  const lesson = document.querySelector<HTMLElement>('[data-lesson]')?.dataset.lesson;
  if (lesson && !isAssigned()) markPlace(lesson, step);
}

let openedOn: string | undefined;

/** The frame of a step, and the way on. The build draws it for both views, and CSS hides what one has no use for. */
export function useStepFrame(place: StepPlace): StepFrame {
  const t = useWords();
  const { id, exit, name, share, assigned } = place;
  const { at, count, next, isBonus } = (useLive(isAssigned, false) && assigned) || place;
  const isScreen = !import.meta.env.SSR && document.documentElement.classList.contains('player');
  return {
    isScreen,
    hasSteps: isScreen || import.meta.env.SSR,
    exit,
    share,
    aside: isScreen && (openedOn ??= id) === id ? <VoiceButton isOffer /> : undefined,
    goOn() {
      markStep(next);
      jumpTo(`#${next}`);
    },
    bar: (
      <button type="button" class="progress-button" aria-haspopup="dialog">
        <StageName>{isBonus ? `${name} · ${t.player.bonus()}` : name}</StageName>{' '}
        <span class="visually-hidden">
          {at < count ? t.player.place({ number: at + 1, total: count }) : t.player.steps()}
        </span>
        <StepBar at={at} count={count} />
      </button>
    ),
    more: () =>
      isScreen && (
        <LinkButton look="quiet" href={`?view=page#${id}`}>
          {t.player.onePage()}
        </LinkButton>
      ),
  };
}
