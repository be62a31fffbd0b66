import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { linked, setParameters } from '../../../browser/address/parameters';
import { useSearch } from '../../../browser/useLive';
import { PaperBoard } from '../../../components/print/PaperBoard';
import { Button, LinkButton } from '../../../components/ui/Button';
import { Checkbox } from '../../../components/ui/Checkbox';
import { useWords, withLocale } from '../../../components/ui/useWords';
import { FORMS } from '../../../content/rulesCheck';
import { readQuery } from '../../../engine/core';
import { pathTo } from '../../../i18n';
import { TeachingPicker } from '../TeachingPicker';
import type { Periods } from '../period';
import { queryOf, useTeaching } from '../useTeaching';
import { DayPlan, DaySheet, ExitTickets, StationCards, hasStations } from './dayPages';
import { Keys, Letter, Overview, RulesCheck } from './weekPages';
import type { WeekProps } from './weekPages';
import '../../../components/print/worksheet.css';
import './pack.css';

/** A link leaves parts out by these names. */
const PARTS = ['overview', 'plans', 'sheets', 'cards', 'tickets', 'keys', 'checks', 'board', 'letter'] as const;
type Part = (typeof PARTS)[number];

const DAY_PAGES = [
  ['plans', DayPlan],
  ['sheets', DaySheet],
  ['cards', StationCards],
  ['tickets', ExitTickets],
] as const;

export interface Contents extends Pick<WeekProps, 'rules' | 'translated'> {
  readonly plans: Readonly<Record<string, Periods>>;
  readonly week: readonly string[];
}

/** One plan's pack has a rules check only if the plan gives it. */
const formsOf = ({ days }: WeekProps): (typeof FORMS)[number][] =>
  FORMS.filter((form) => days.length > 1 || days[0].assignment === `check=${form}`);

function partsOf(week: WeekProps): Part[] {
  const { days, room } = week;
  const has: Partial<Record<Part, boolean>> = {
    overview: days.length > 1,
    letter: days.length > 1,
    sheets: days[0].sheet.length > 0,
    cards: hasStations(days[0], room),
    checks: formsOf(week).length > 0,
  };
  return PARTS.filter((part) => has[part] ?? true);
}

function Pages({ week, parts }: { week: WeekProps; parts: readonly Part[] }): JSX.Element {
  const { translated } = week;
  return (
    <div>
      {parts.includes('overview') && <Overview {...week} />}
      {week.days.map((period) =>
        DAY_PAGES.map(([part, Page]) => parts.includes(part) && <Page {...week} period={period} />),
      )}
      {parts.includes('keys') && <Keys {...week} />}
      {parts.includes('checks') &&
        formsOf(week).map((form) => <RulesCheck {...{ form, translated }} hasKey={parts.includes('keys')} />)}
      {parts.includes('board') && (
        <div class="sheet">
          <PaperBoard translated={translated} />
        </div>
      )}
      {parts.includes('letter') && <Letter {...week} />}
    </div>
  );
}

/** All the paper of the week, or of the one plan that the link names. `contents` is JSON. */
export const Pack = withLocale(function Pack({ contents }: { contents: string }): JSX.Element {
  const t = useWords();
  const { plans, week: weekdays, ...words } = useMemo(() => JSON.parse(contents) as Contents, [contents]);
  const [teaching, search] = [useTeaching(), useSearch()];
  const plan = linked(search, 'plan', Object.keys(plans));
  const week = { ...words, ...teaching, days: (plan ? [plan] : weekdays).map((each) => plans[each][teaching.grades]) };

  const named = readQuery(search ?? '')
    .get('without')
    ?.join()
    .toLowerCase()
    .split(/[^a-z]+/);
  const without = PARTS.filter((part) => named?.includes(part));
  const offered = partsOf(week);
  const parts = offered.filter((part) => !without.includes(part));
  function choose(part: Part, isWanted: boolean): void {
    const left = PARTS.filter((each) => (each === part ? !isWanted : without.includes(each)));
    setParameters(left.length > 0 ? `without=${left.join('.')}` : '', 'without');
  }

  return (
    <div class="taught">
      <div class="screen-only">
        <h1>{plan ? week.days[0].title : t.week.title()}</h1>
        <p class="without-script">{t.page.needsScript()}</p>
        <TeachingPicker teaching={teaching} />
        <div class="actions with-script" role="group" aria-label={t.week.parts()}>
          {offered.map((part) => (
            <Checkbox
              key={part}
              label={t.week[part]()}
              isChecked={parts.includes(part)}
              onChange={(isOn) => choose(part, isOn)}
            />
          ))}
        </div>
        <div class="actions sheet-tools with-script">
          <Button look="main" isDisabled={parts.length === 0} onClick={() => print()}>
            {t.worksheet.print()}
          </Button>
          {plan && <LinkButton href={pathTo(t.locale, `/print/week/?${queryOf(teaching)}`)}>{t.week.all()}</LinkButton>}
        </div>
        <p class="notice loopback">{t.worksheet.loopback()}</p>
      </div>
      {search !== undefined && <Pages {...{ week, parts }} />}
    </div>
  );
});
