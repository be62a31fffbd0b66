import type { JSX } from 'preact';
import { useWords } from '../../components/ui/useWords';
import { CURES } from '../../content/cures/ids';
import { roundFor } from '../../content/cures/round';
import { RETAUGHT } from '../../content/skills';
import type { Skill } from '../../content/skills';
import { pathTo } from '../../i18n';
import { asMistake } from '../../tutor/mistakes';
import type { Mistake } from '../../tutor/mistakes';
import { LeftOut } from './LeftOut';
import { useClassPage } from './context';
import { byFrequency, followUpSet, handOutPath, lessonOn } from './followUp';
import type { Part } from './followUp';
import { commonest, handedIn } from './report';
import type { Report, Row } from './report';
import { mistakesOf, standingIn } from './standing';

interface FindingProps {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly links: readonly (readonly [text: string, href: string])[];
}

function Finding({ title, rows, links }: FindingProps): JSX.Element {
  const t = useWords();
  return (
    <li>
      <strong>{title}</strong>
      <p class="help">
        {t.insights.pupils({ count: rows.length })} {rows.map(({ label }) => label).join(', ')}
      </p>
      {links.map(([text, href]) => (
        <a class="screen-only" href={href} aria-label={`${text}: ${title}`}>
          {text}
        </a>
      ))}
    </li>
  );
}

export function Insights({ report, parts }: { report: Report; parts: readonly Part[] }): JSX.Element {
  const t = useWords();
  const { seen, shows, titleOf } = useClassPage();
  const rows = handedIn(report);
  const learn = (step: string): string => pathTo(t.locale, `/learn/${step}`);
  const roundsOn = (mistakes: readonly Mistake[]): string =>
    handOutPath(
      t,
      followUpSet(
        t,
        mistakes.flatMap((mistake) => roundFor(mistake, seen)),
        t.skills[CURES[mistakes[0]].skill](),
      ),
    );

  /** The lesson on the item that most of them got wrong. */
  function lessonFor(skill: Skill, weak: readonly Row[]): string {
    const misses = weak.flatMap(({ answers }) =>
      answers.filter((each) => each.skill === skill && each.outcome !== 'first'),
    );
    // A mistake about this skill can show in an item of another.
    return learn(lessonOn(byFrequency(misses).at(0) ?? { id: '', skill }));
  }

  const common = commonest(rows);
  const standings = report.skills.map((skill) => {
    const each = rows.map(({ answers }) => standingIn(skill, [answers], shows));
    return {
      skill,
      weak: rows.filter((_, place) => each[place] === 'weak'),
      isSecure: each.every((standing) => standing === 'secure'),
      unseen: mistakesOf(skill).filter((mistake) => report.items.every(({ id }) => !shows(mistake, id))),
    };
  });
  const secure = standings.filter(({ isSecure }) => isSecure).map(({ skill }) => t.skills[skill]());
  const needs = standings.filter(({ weak }) => weak.length > 0);
  const untested = standings.filter(({ unseen }) => unseen.length > 0);

  return (
    <>
      <LeftOut parts={parts} title={titleOf(report.set)} />
      <div class="insights">
        {common.length > 0 && (
          <section id="misconceptions">
            <h2 class="stays-with-next">{t.insights.misconceptions()}</h2>
            <ul>
              {common.map(({ diagnosis, rows: holders }) => {
                const mistake = asMistake(diagnosis);
                const round = mistake ? [[t.insights.round(), roundsOn([mistake])] as const] : [];
                return (
                  <Finding
                    title={t.diagnoses[diagnosis]()}
                    rows={holders}
                    links={[[t.insights.reteach(), learn(RETAUGHT[diagnosis])], ...round]}
                  />
                );
              })}
            </ul>
          </section>
        )}
        <section id="needs">
          <h2 class="stays-with-next">{t.insights.needs()}</h2>
          {needs.length === 0 && <p>{t.insights.noNeeds()}</p>}
          <ul>
            {needs.map(({ skill, weak }) => (
              <Finding title={t.skills[skill]()} rows={weak} links={[[t.insights.lesson(), lessonFor(skill, weak)]]} />
            ))}
          </ul>
          {secure.length > 0 && <p>{t.insights.secure({ skills: t.list(secure) })}</p>}
          {untested.length > 0 && (
            <details class="screen-only">
              <summary>{t.insights.unseen()}</summary>
              <ul>
                {untested.map(({ skill, unseen }) => (
                  <li>
                    <strong>{t.skills[skill]()}</strong>
                    <p class="help">{unseen.map((mistake) => t.diagnoses[mistake]()).join(' · ')}</p>
                    <a href={roundsOn(unseen)} aria-label={`${t.insights.round()}: ${t.skills[skill]()}`}>
                      {t.insights.round()}
                    </a>
                  </li>
                ))}
              </ul>
            </details>
          )}
        </section>
      </div>
    </>
  );
}
