// The pages that each day of the pack has.
import type { JSX } from 'preact';
import { urlOf } from '../../../browser/address/navigation';
import { useWords } from '../../../components/ui/useWords';
import { AssignmentCode } from '../AssignmentCode';
import { Equation, Picture } from '../Figures';
import { PlanText } from '../PlanText';
import { questionOf, slidesIn } from '../period';
import type { Period, Question } from '../period';
import { queryOf } from '../useTeaching';
import type { Teaching } from '../useTeaching';
import { Sheet } from './Sheet';

export interface DayProps extends Teaching {
  readonly period: Period;
  readonly translated: string;
}

const TICKETS = 6;

export function DayPlan({ period, room, grades, translated }: DayProps): JSX.Element {
  const t = useWords();
  return (
    <Sheet class="plan" title={period.title} translated={translated}>
      <p>
        {t.teaching[grades]()} · {t.plan.address()}{' '}
        {urlOf(t.locale, `/teachers/${period.plan}/?${queryOf({ grades, room })}`)}
      </p>
      <PlanText {...{ period, room }} />
    </Sheet>
  );
}

/** A question with room for its answer. */
function Item({ question, number }: { question: Question; number?: number }): JSX.Element {
  const t = useWords();
  const { text, given, equation, isOpen } = question;
  return (
    <>
      <h3>
        {number ? t.worksheet.numbered({ number, task: text }) : text} <span>{!isOpen && given}</span>
      </h3>
      <Picture question={question} />
      <div class="to-write">
        {equation && !isOpen && <Equation text={equation} />}
        <span class="rule-line">{t.plan.answer()}</span>
      </div>
    </>
  );
}

export function DaySheet({ period, translated }: DayProps): JSX.Element | undefined {
  const t = useWords();
  const problem = questionOf(period, 'problem');
  if (!problem || period.sheet.length === 0) return undefined;
  return (
    <Sheet class="day-sheet" title={period.title} translated={translated}>
      <p class="to-write">
        <span class="rule-line">{t.worksheet.name()}</span> {problem.position && t.week.yours()}
      </p>
      <div class="problem">
        <h3>{t.worksheet.numbered({ number: 1, task: problem.text })}</h3>
        <Picture question={problem} />
        <p>{t.week.work()}</p>
      </div>
      <ol class="items">
        {period.sheet.map((question, index) => (
          <li>
            <Item question={question} number={index + 2} />
          </li>
        ))}
      </ol>
    </Sheet>
  );
}

export const hasStations = (period: Period, room: Teaching['room']): boolean =>
  slidesIn(period, room).some(({ kind }) => kind === 'stations');

export function StationCards({ period, room, translated }: DayProps): JSX.Element | undefined {
  if (!hasStations(period, room)) return undefined;
  return (
    <Sheet class="station-cards" title={period.title} translated={translated}>
      {period.stations.map(({ name, lines }, place) => (
        <div class="to-cut">
          <div>
            <h3>{name}</h3>
            {lines.map((line) => (
              <p>{line}</p>
            ))}
          </div>
          {place === 0 && <AssignmentCode period={period} />}
        </div>
      ))}
    </Sheet>
  );
}

export function ExitTickets({ period, translated }: DayProps): JSX.Element | undefined {
  const t = useWords();
  const question = questionOf(period, 'exit');
  return (
    question && (
      <Sheet class="tickets" title={period.title} translated={translated}>
        <ol class="items">
          {Array.from({ length: TICKETS }, () => (
            <li class="to-cut">
              <span class="rule-line">{t.worksheet.name()}</span>
              <Item question={question} />
            </li>
          ))}
        </ol>
      </Sheet>
    )
  );
}
