import type { JSX } from 'preact';
import { presets, startingPosition, totalStones } from '../../engine';
import type { Rules, Switch } from '../../engine';
import type { Words } from '../../i18n';
import { BoardView } from '../board/BoardView';
import { readerAgainst } from '../telling/players';
import { tellRules } from '../telling/rules';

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
    <article class="card rule-card">
      <p class="eyebrow">{words.game()}</p>
      <h2 tabIndex={-1}>{tellRules(t, rules)}</h2>
      <BoardView t={t} scene={{ position }} players={readerAgainst(t, 'a')} />
      <dl>
        {rule(words.setUp(), words.stones({ count: rules.stones, total }), 'stones')}
        {rule(words.sow(), words.sowing())}
        {rule(words.extraTurn(), words.goAgain())}
        {rule(words.onStones(), words[`sowing=${rules.sowing}`](), 'sowing')}
        {rule(words.inEmptyPit(), words[`capture=${rules.capture}`](), 'capture')}
        {rules.pie && rule(words.swap(), words.pie(), 'pie')}
        {rule(words.end(), words[`end=${rules.end}`](), 'end')}
        {rule(words.leftovers(), words[`leftovers=${rules.leftovers}`](), 'leftovers')}
        {rule(words.winner(), words.win({ count: total / 2 + 1 }))}
      </dl>
      <p class="eyebrow print-only">{address}</p>
    </article>
  );
}
