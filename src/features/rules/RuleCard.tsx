import type { JSX } from 'preact';
import { memo } from '../../components/ui/memo';
import { useWords } from '../../components/ui/useWords';
import { CORE_RULES, coreRules } from '../../content/coreRules';
import { differingSwitches, presets } from '../../engine/core';
import type { Rules } from '../../engine/core';
import { pathTo } from '../../i18n';
import { totalUnder } from '../../narration/board';
import { tellRules } from '../../narration/rules';
import { RulePicture } from './RulePicture';
import { tellRule } from './words';
import '../../components/board/rule-card.css';

interface Props {
  readonly rules: Rules;
  readonly isMirrored: boolean;
  /** Where the card can be found again. It is shown on paper. */
  readonly address: string;
  /** The query that takes these rules along to the questions. */
  readonly carried: string;
}

/** The whole game in six pictures, and one page on paper. They are redrawn only when the rules change. */
export const RuleCard = memo(function RuleCard({ rules, isMirrored, address, carried }: Props): JSX.Element {
  const t = useWords();
  const words = t.ruleCard;
  const changed = differingSwitches(rules, presets.standard);
  return (
    <article class={`rule-card ${isMirrored ? 'mirrored' : ''}`}>
      <header class="print-only">
        <strong>{words.title()}</strong>
        <p>
          {words.intro({ total: totalUnder(rules) })} {tellRules(t, rules)}
        </p>
      </header>
      <ol>
        {CORE_RULES.map((id) => {
          const { lesson, question, switches } = coreRules[id];
          return (
            <li id={id}>
              <h2>
                {words[id]()} {switches.some((name) => changed.includes(name)) && <small>{words.differs()}</small>}
              </h2>
              <p class="rule">{tellRule(t, id, rules, isMirrored)}</p>
              <RulePicture id={id} rules={rules} />
              <p class="rule-links screen-only">
                <a href={pathTo(t.locale, `/questions/${carried}#${question}`)}>{t.disputes[id]()}</a>{' '}
                <a href={pathTo(t.locale, `/learn/${lesson}/`)} aria-label={words.lessonOn({ rule: words[id]() })}>
                  {words.lesson()}
                </a>
              </p>
            </li>
          );
        })}
      </ol>
      <p class="help print-only">{address}</p>
    </article>
  );
});
