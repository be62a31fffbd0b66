import type { JSX } from 'preact';
import { useWords } from '../../components/ui/useWords';
import { followUpSet, handOutPath } from './followUp';
import type { Part } from './followUp';

/** Names what the follow-up set has no room for, and links to the further sets that hold it. */
export function LeftOut({ parts, title }: { parts: readonly Part[]; title: string }): JSX.Element {
  const t = useWords();
  // The part's number goes before this, since a long title is cut at its end.
  const subject = title.replace(t.insights.followUpTitle({ title: '' }), '');
  return (
    <>
      {parts.slice(1).map(({ ids, mistakes, skills }, place) => {
        const number = place + 2;
        const topics = [
          ...mistakes.map((mistake) => t.diagnoses[mistake]()),
          ...skills.map((each) => t.skills[each]()),
        ];
        return (
          <p class="help left-out">
            {t.insights.leftOut({ topics: topics.join(' · ') })}{' '}
            <a
              class="screen-only"
              href={handOutPath(t, followUpSet(t, ids, t.insights.partTitle({ title: subject, number })))}
            >
              {t.insights.part({ number })}
            </a>
          </p>
        );
      })}
    </>
  );
}
