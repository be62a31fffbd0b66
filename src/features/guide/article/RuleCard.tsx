import type { JSX } from 'preact';
import { useWords, withLocale } from '../../../components/ui/useWords';
import { CORE_RULES, changesTo } from '../../../content/guide';
import { totalUnder } from '../../../narration/board';
import { tellRules } from '../../../narration/rules';
import { Picture } from '../Picture';
import { useHouse } from '../useHouse';
import { tellRule } from '../words';
import '../../../components/board/rule-card.css';

/** The whole game in six pictures, on one sheet of paper. */
export const RuleCard = withLocale(function RuleCard(): JSX.Element {
  const t = useWords();
  const words = t.ruleCard;
  const house = useHouse();
  return (
    <div class="rule-card">
      <header>
        <strong>{words.title()}</strong>
        <p>
          {words.intro({ total: totalUnder(house.rules) })} {tellRules(t, house.rules)}
        </p>
      </header>
      <ol>
        {CORE_RULES.map((id) => (
          <li>
            <h2>
              {words[id]()} {changesTo(id, house).length > 0 && <small>{words.differs()}</small>}
            </h2>
            <p class="rule">{tellRule(t, id, house)}</p>
            <Picture {...{ id, house }} />
          </li>
        ))}
      </ol>
    </div>
  );
});
