import type { ComponentChildren, JSX } from 'preact';
import { useWords } from '../../components/ui/useWords';
import type { HouseRules, RuleId } from '../../content/guide';
import { tellChangesTo, tellHouseRule } from './words';
import './rule.css';

interface Props {
  readonly id: RuleId;
  readonly house: HouseRules;
  /** Its prose, for the standard rules. */
  readonly children: ComponentChildren;
}

/** A rule in words. One that this house has changed gets the house's words, and is marked. */
export function Rule({ id, house, children }: Props): JSX.Element {
  const t = useWords();
  const words = tellHouseRule(t, id, house);
  if (!words) return <div class="rule">{children}</div>;
  return (
    <div class="rule changed">
      {id !== 'summary' && <small>{t.whoseRules.mark({ changes: tellChangesTo(t, id, house) })}</small>}
      <p>{words}</p>
    </div>
  );
}
