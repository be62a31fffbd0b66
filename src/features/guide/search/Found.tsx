import type { JSX } from 'preact';
import { Marked } from '../../../components/prose/Marked';
import { useWords } from '../../../components/ui/useWords';
import { pathTo } from '../../../i18n';
import { Cases } from '../Cases';
import { Picture } from '../Picture';
import { Rule } from '../Rule';
import { tellVerdict } from '../questions/verdicts';
import { routeUnder } from '../useHouse';
import type { House } from '../useHouse';
import { ANSWERED_BY_CASES, hasCases } from './topic';
import type { Topic } from './topic';

const PICTURES = { summary: 'setup', setup: 'setup', sow: 'sow', end: 'end' } as const;

/** A whole section of the guide as this house plays it, or what another page is for. */
export function Found({ topic, house }: { topic: Topic; house: House }): JSX.Element {
  const t = useWords();
  const { section, route, prose } = topic;
  const picture = Object.entries(PICTURES).find(([id]) => id === section)?.[1];
  const questions = topic.questions.filter((id) => !hasCases(topic) || !ANSWERED_BY_CASES.includes(id));
  return (
    <>
      {section === 'landing' && <Cases house={house} />}
      {prose.map(({ rule, paragraphs }) => {
        const drawn = paragraphs.map((text) => (
          <p>
            <Marked text={text} />
          </p>
        ));
        return rule ? (
          <Rule id={rule} house={house}>
            {drawn}
          </Rule>
        ) : (
          drawn
        );
      })}
      {picture && <Picture id={picture} house={house} />}
      {hasCases(topic) && section !== 'landing' && <Cases house={house} />}
      {questions.map((id) => (
        <p class="answered">
          <strong>{t.questionTitles[id]()}</strong> {tellVerdict(t, id, house)}
        </p>
      ))}
      <a class="button plain" href={pathTo(t.locale, section ? routeUnder(house, route) : route)}>
        {t.search[section ? 'read' : 'open']()}
      </a>
    </>
  );
}
