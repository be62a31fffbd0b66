import type { JSX } from 'preact';
import { useSaved } from '../../browser/useLive';
import { Icon } from '../../components/ui/Icon';
import { useWords } from '../../components/ui/useWords';
import type { Theme } from '../../content/puzzles';
import { TOP_STEP, climbOf } from '../../state/practice/climb';
import { records } from '../../storage/registry';

/** How near the reader has come to mastering a theme. It never falls. */
export function ThemeBar({ theme }: { theme: Theme }): JSX.Element {
  const t = useWords();
  const count = useSaved(records.practice, (data) => climbOf(data, theme).best);
  const isMastered = count >= TOP_STEP;
  const label = isMastered ? t.practice.mastered() : t.practice.toMastery({ count, total: TOP_STEP });
  return (
    <div class={isMastered ? 'theme-bar mastered' : 'theme-bar'} role="img" aria-label={label}>
      <svg>
        <rect width={`${(100 * count) / TOP_STEP}%`} height="100%" />
      </svg>
      <Icon name="check" />
    </div>
  );
}
