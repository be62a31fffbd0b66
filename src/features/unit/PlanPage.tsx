import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { urlOf } from '../../browser/address/navigation';
import { useSearch } from '../../browser/useLive';
import { LinkButton } from '../../components/ui/Button';
import { useWords, withLocale } from '../../components/ui/useWords';
import { pathTo } from '../../i18n';
import { PlanText } from './PlanText';
import { TeachingPicker } from './TeachingPicker';
import type { Periods } from './period';
import { queryOf, useTeaching } from './useTeaching';

/** `periods` is JSON, which Astro passes on in far fewer bytes than an object. */
export const PlanPage = withLocale(function PlanPage({ periods }: { periods: string }): JSX.Element {
  const t = useWords();
  const teaching = useTeaching();
  const period = useMemo(() => JSON.parse(periods) as Periods, [periods])[teaching.grades];
  const [route, query] = [`/teachers/${period.plan}/`, queryOf(teaching)];
  const address = (useSearch() === undefined ? pathTo : urlOf)(t.locale, `${route}?${query}`);
  return (
    <div class="taught">
      <TeachingPicker teaching={teaching} />
      <div class="actions with-script screen-only">
        <LinkButton look="main" href={pathTo(t.locale, `${route}present/?${query}`)}>
          {t.plan.present()}
        </LinkButton>
        <LinkButton href={pathTo(t.locale, `/print/week/?plan=${period.plan}&${query}`)}>{t.plan.print()}</LinkButton>
      </div>
      <p class="print-only">
        {t.teaching[teaching.grades]()} · {t.plan.address()} <span class="plan-address">{address}</span>
      </p>
      <PlanText period={period} room={teaching.room} isPage />
    </div>
  );
});
