import { jumpTo } from '../../browser/address/navigation';
import type { Words } from '../../i18n';
import { LinkButton } from '../ui/Button';
import type { Frame } from '../ui/Stage';
import { StepBar } from '../ui/StageBar';

/** Where a step is in its lesson. */
export interface Place {
  readonly id: string;
  /** Counted from 0. The end comes after the last. */
  readonly at: number;
  readonly count: number;
  readonly next: string;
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
export function stepFrame(t: Words, { id, at, count, next, exit }: Place): StepFrame {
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
