import type { JSX } from 'preact';
import { presets, startingPosition, totalStones } from '../../engine';
import type { Rules, Switch } from '../../engine';
import type { Words } from '../../i18n';
import { BoardView } from '../board/BoardView';
import { readerAgainst } from '../../narration/players';
import { settingKey, tellRules } from '../../narration/rules';
import { ASKED } from './pictures';

interface Props {
  readonly t: Words;
  readonly rules: Rules;
  /** Where the card can be found again. It is shown on paper. */
  readonly address: string;
}

/** One page that is enough to play from. */
export function RuleCard({ t, rules, address }: Props): JSX.Element {
  const words = t.ruleCard;
  const position = startingPosition(rules.stones);
  const total = totalStones(position.board);
  const rule = (title: string, text: string, name?: Switch): JSX.Element => (
    <div>
      <dt>
        {title} {name && rules[name] !== presets.standard[name] && <small>{words.differs()}</small>}
      </dt>
      <dd>{text}</dd>
    </div>
  );

  return (
    <article class="rule-card">
      <p class="help">{words.game()}</p>
      <h2 tabIndex={-1}>{tellRules(t, rules)}</h2>
      <BoardView t={t} scene={{ position }} players={readerAgainst(t, 'a')} />
      <dl>
        {rule(words.setUp(), words.stones({ count: rules.stones, total }), 'stones')}
        {rule(words.sow(), words.howToSow())}
        {rule(words.extraTurn(), words.goAgain())}
        {ASKED.map((name) => {
          const text = name !== 'stones' && words[settingKey(rules, name)]();
          return text && rule(words[name](), text, name);
        })}
        {rule(words.winner(), words.win({ count: total / 2 + 1 }))}
      </dl>
      <p class="help print-only">{address}</p>
    </article>
  );
}
