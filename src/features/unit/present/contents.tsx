// What each kind of slide has on it.
import type { ComponentChildren, JSX } from 'preact';
import { urlOf } from '../../../browser/address/navigation';
import type { Words } from '../../../i18n';
import { AssignmentCode } from '../AssignmentCode';
import { Equation, Picture } from '../Figures';
import type { Period, Question, Slide } from '../period';
import { ClassTally } from './ClassTally';
import { Timer } from './Timer';
import type { Clock } from './Timer';

interface Contents {
  /** In place of the live board. */
  readonly main?: ComponentChildren;
  readonly beside?: ComponentChildren;
}

interface Moment {
  readonly period: Period;
  readonly isShown: boolean;
  readonly clock: Clock;
  readonly map?: ComponentChildren;
}

const Lines = ({ lines = [] }: { lines?: readonly string[] }): JSX.Element => (
  <ul class="lines">
    {lines.map((line) => (
      <li>{line}</li>
    ))}
  </ul>
);

function Work({
  question: { given, equation, isOpen, answer },
  isShown,
}: {
  question: Question;
  isShown: boolean;
}): JSX.Element {
  return (
    <>
      {given && (isShown || !isOpen) && <p class="given">{given}</p>}
      {equation && (isShown || !isOpen) && <Equation text={equation} isFilled={isShown} />}
      <p class="solution" role="status">
        {isShown && answer}
      </p>
    </>
  );
}

export function contentsOf(
  t: Words,
  { kind, question, lines }: Slide,
  { period, isShown, clock, map }: Moment,
): Contents {
  const { stations, experiment } = period;
  switch (kind) {
    case 'question':
      return {
        main: question?.graph && <Picture question={question} />,
        beside: question?.answer && <Work {...{ question, isShown }} />,
      };
    case 'map':
      return { main: map };
    case 'tally':
      return { main: <ClassTally scale={question?.graph?.scale ?? 1} experiment={isShown ? experiment : undefined} /> };
    case 'assignment':
      return {
        main: <AssignmentCode period={period} isOnSlide />,
        beside: (
          <>
            <p class="solution">{lines}</p>
            <p class="address">{urlOf(t.locale, period.route)}</p>
            <p class="notice loopback">{t.share.loopback()}</p>
          </>
        ),
      };
    case 'stations':
      return {
        main: (
          <ol class="stations">
            {stations.map((station, place) => (
              <li>
                <h2>{station.name}</h2>
                <b>{t.present.group({ number: ((place - clock.round + stations.length) % stations.length) + 1 })}</b>
                <Lines lines={station.lines} />
                {place === 0 && <AssignmentCode period={period} isOnSlide />}
              </li>
            ))}
          </ol>
        ),
        beside: <Timer clock={clock} />,
      };
    default:
      return { main: <Lines lines={lines} />, beside: <Timer clock={clock} /> };
  }
}
