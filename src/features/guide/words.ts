import { CORE_RULES, changesTo } from '../../content/guide';
import type { CoreRuleId, HouseRules, RuleId } from '../../content/guide';
import type { Words } from '../../i18n';
import { totalUnder } from '../../narration/board';
import { settingKey, tellSetting } from '../../narration/rules';

/** One core rule in words, as this table plays it. */
export function tellRule({ ruleCard: words }: Words, id: CoreRuleId, { rules, isMirrored }: HouseRules): string {
  const sentences = {
    setup: [
      words.fill({ count: rules.stones }),
      isMirrored ? words.storeOnLeft() : words.storeOnRight(),
      words[settingKey(rules, 'pie')](),
    ],
    sow: [isMirrored ? words.sowLeft() : words.sowRight(), words[settingKey(rules, 'sowing')]()],
    'extra-turn': [words[settingKey(rules, 'extra')]()],
    capture: [words[settingKey(rules, 'capture')]()],
    end: [words[settingKey(rules, 'end')](), words[settingKey(rules, 'leftovers')]()],
    win: [words.enough({ count: totalUnder(rules) / 2 + 1 })],
  };
  return sentences[id].join(' ').trim();
}

/** The words that replace a rule of the guide's prose, if this house has changed it. */
export function tellHouseRule(t: Words, id: RuleId, house: HouseRules): string | undefined {
  if (changesTo(id, house).length === 0) return undefined;
  if (id === 'summary') return CORE_RULES.map((rule) => tellRule(t, rule, house)).join(' ');
  return id === 'landing' || id === 'first-game' ? t.houseWords[id]() : tellRule(t, id, house);
}

/** What this house has changed in a rule, in a few words each. */
export const tellChangesTo = (t: Words, id: RuleId, house: HouseRules): string =>
  changesTo(id, house)
    .map((name) => (name === 'mirror' ? t.rules.mirror() : tellSetting(t, house.rules, name)))
    .join(' · ');
