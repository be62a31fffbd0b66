import { jumpTo } from '../../browser/address/navigation';
import { useStored } from '../../browser/useSaved';
import { isAssigned } from '../assignments/returning';
import { LinkButton } from '../ui/Button';
import type { Frame } from '../ui/Stage';
import { StepBar } from '../ui/StageBar';
import { useWords } from '../ui/useWords';

/** Where a step is in a row of steps. */
export interface Order {
  /** Counted from 0. The end comes after the last. */
  readonly at: number;
  readonly count: number;
  readonly next: string;
  readonly isBonus?: boolean;
}

export interface Place extends Order {
  readonly id: string;
  /** In an assignment, which has the bonus steps before its end. */
  readonly assigned?: Order;
  readonly exit: string;
  /** The lesson's own address, also where it is embedded. */
  readonly page: string;
}

interface StepFrame extends Frame {
  /** Next and Skip are to be drawn. */
  readonly hasSteps: boolean;
  readonly goOn: () => void;
}

export const OPEN_STEPS = 'laststone:open-steps';

/** The frame of a step, and the way on. The build draws it for both views, and CSS hides what one has no use for. */
export function useStepFrame(place: Place): StepFrame {
  const t = useWords();
  const { id, exit, assigned } = place;
  const { at, count, next, isBonus } = (useStored(isAssigned, false) && assigned) || place;
  const isScreen = !import.meta.env.SSR && document.documentElement.classList.contains('player');
  return {
    isScreen,
    hasSteps: isScreen || import.meta.env.SSR,
    exit,
    goOn: () => jumpTo(`#${next}`),
    bar: (
      <button
        type="button"
        class="progress-button"
        aria-label={at < count ? t.player.place({ number: at + 1, total: count }) : t.player.steps()}
        aria-haspopup="dialog"
        onClick={() => dispatchEvent(new Event(OPEN_STEPS))}
      >
        {isBonus && <small>{t.player.bonus()}</small>}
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
