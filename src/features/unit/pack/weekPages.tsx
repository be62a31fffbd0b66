// The pages that the pack has once.
import type { JSX } from 'preact';
import { urlOf } from '../../../browser/address/navigation';
import { useShownAssignment } from '../../../components/assignments/handedOut';
import { BoardView } from '../../../components/board/BoardView';
import { WorksheetKey } from '../../../components/print/WorksheetKey';
import { PUZZLES_PER_PAGE, WorksheetPage } from '../../../components/print/WorksheetPage';
import { QrCode } from '../../../components/share/QrCode';
import { useWords } from '../../../components/ui/useWords';
import { checkQuestions } from '../../../content/rulesCheck';
import type { Form } from '../../../content/rulesCheck';
import { presets, startingPosition } from '../../../engine/core';
import { totalUnder } from '../../../narration/board';
import { readerAgainst } from '../../../narration/players';
import { keyTo, questionOf } from '../period';
import type { Period } from '../period';
import type { Teaching } from '../useTeaching';
import { Sheet } from './Sheet';

export interface WeekProps extends Teaching {
  readonly days: readonly Period[];
  readonly translated: string;
  /** The core rules, each with its name. */
  readonly rules: readonly (readonly [string, string])[];
}

export function Overview({ days, grades, room, translated }: WeekProps): JSX.Element {
  const t = useWords();
  return (
    <Sheet class="overview" title={t.week.heading({ grades: t.teaching[grades]() })} translated={translated}>
      <table class="replies">
        <tbody>
          {days.map(({ title, objective, standards }) => (
            <tr>
              <th scope="row">{title}</th>
              <td>{objective}</td>
              <td>{standards.map(({ code }) => code).join(', ')}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>{t.plan.materials()}</h3>
      <ul>
        {[...new Set(days.flatMap(({ materials }) => materials[room]))].map((line) => (
          <li>{line}</li>
        ))}
      </ul>
      <h3>{t.week.before()}</h3>
      <ul>
        <li>{t.week.copies()}</li>
        <li>{t.week.firstCheck()}</li>
        <li>
          {t.week.daily()} {urlOf(t.locale, '/teachers/#plans')}
        </li>
      </ul>
    </Sheet>
  );
}

export function Keys({ days, translated }: WeekProps): JSX.Element {
  const t = useWords();
  return (
    <Sheet class="keys" title={t.week.keys()} translated={translated}>
      {days.map((period) => {
        const [problem, exit] = [questionOf(period, 'problem'), questionOf(period, 'exit')];
        return (
          <div>
            <h3>{period.title}</h3>
            <ol>{[problem, ...period.sheet].map((question) => question && <li>{keyTo(question)}</li>)}</ol>
            <p>
              {t.week.tickets()}: {exit && keyTo(exit)}
            </p>
          </div>
        );
      })}
    </Sheet>
  );
}

export function RulesCheck({
  form,
  hasKey,
  translated,
}: {
  form: Form;
  hasKey: boolean;
  translated: string;
}): JSX.Element {
  const t = useWords();
  const query = `check=${form}`;
  useShownAssignment(query);
  const sheet = { title: t.check.title({ form: form.toUpperCase() }), puzzles: checkQuestions(form), translated };
  return (
    <>
      {Array.from({ length: Math.ceil(sheet.puzzles.length / PUZZLES_PER_PAGE) }, (_, page) => (
        <WorksheetPage {...sheet} link={urlOf(t.locale, `/set/?${query}`)} page={page} />
      ))}
      {hasKey && <WorksheetKey {...sheet} />}
    </>
  );
}

export function Letter({ rules, translated }: WeekProps): JSX.Element {
  const t = useWords();
  const link = urlOf(t.locale, '/how-to-play/');
  return (
    <Sheet class="letter" title={t.week.dear()} translated={translated}>
      <p>{t.week.hello({ total: totalUnder(presets.standard) })}</p>
      <BoardView scene={{ position: startingPosition(presets.standard.stones) }} players={readerAgainst(t, 'a')} />
      <ol>
        {rules.map(([name, text]) => (
          <li>
            <strong>{name}.</strong> {text}
          </li>
        ))}
      </ol>
      <div class="online">
        <div>
          <p>{t.week.ask()}</p>
          <p>
            {t.week.online()} {link}
          </p>
        </div>
        <QrCode text={link} label={t.share.qr({ title: t.site.rules() })} />
      </div>
    </Sheet>
  );
}
