import type { JSX } from 'preact';
import { useSaved } from '../../browser/useLive';
import { useWords } from '../../components/ui/useWords';
import { dayOf, lastWeek } from '../../state/practice/days';
import { records } from '../../storage/registry';

/** The last seven days as pits, with a stone in each on which a round was finished. */
export function Week(): JSX.Element {
  const t = useWords();
  const { days } = useSaved(records.practice);
  const week = lastWeek().map((date) => ({ date, isPlayed: days.includes(dayOf(date)) }));
  return (
    <div class="week" role="img" aria-label={t.round.week({ count: week.filter(({ isPlayed }) => isPlayed).length })}>
      {week.map(({ date, isPlayed }) => (
        <span>
          <svg viewBox="-10 -10 20 20">
            <circle class="empty" r="10" />
            {isPlayed && <circle r="6" fill={`url(#stone-${date.getDay() % 5})`} />}
          </svg>
          {date.toLocaleDateString(t.locale, { weekday: 'narrow' })}
        </span>
      ))}
    </div>
  );
}
