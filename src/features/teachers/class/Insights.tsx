import type { JSX } from 'preact';
import { useWords } from '../../../components/ui/useWords';
import { RETAUGHT, skills } from '../../../content/skills';
import { pathTo } from '../../../i18n';
import { nameInSentence } from '../../../narration/names';
import { commonest, needs } from './report';
import type { Pupil, Report } from './report';

const MOST_SHOWN = 5;

export function Insights({ report }: { report: Report }): JSX.Element {
  const t = useWords();
  const finding = (title: string, pupils: readonly Pupil[], step: string, link: string): JSX.Element => (
    <li>
      <strong>{title}</strong>
      <p class="help">
        {t.insights.pupils({ count: pupils.length })} {pupils.map(({ name }) => nameInSentence(name)).join(', ')}
      </p>
      <a class="screen-only" href={pathTo(t.locale, `/learn/${step}`)} aria-label={`${link}: ${title}`}>
        {link}
      </a>
    </li>
  );
  const [common, needed] = [commonest(report).slice(0, MOST_SHOWN), needs(report)];
  return (
    <div class="insights">
      {common.length > 0 && (
        <section id="misconceptions">
          <h2 class="stays-with-next">{t.insights.misconceptions()}</h2>
          <ul>
            {common.map(({ diagnosis, pupils }) =>
              finding(t.diagnoses[diagnosis](), pupils, RETAUGHT[diagnosis], t.insights.reteach()),
            )}
          </ul>
        </section>
      )}
      <section id="needs">
        <h2 class="stays-with-next">{t.insights.needs()}</h2>
        {needed.length === 0 && <p>{t.insights.allSecure()}</p>}
        <ul>
          {needed.map(({ skill, pupils }) =>
            finding(t.skills[skill](), pupils, skills[skill].taught, t.insights.lesson()),
          )}
        </ul>
      </section>
    </div>
  );
}
