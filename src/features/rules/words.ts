import type { CoreRuleId } from '../../content/coreRules';
import type { Rules } from '../../engine/core';
import type { Words } from '../../i18n';
import { totalUnder } from '../../narration/board';
import { settingKey } from '../../narration/rules';

/** One core rule in words, as this table plays it. */
export function tellRule({ ruleCard: words }: Words, id: CoreRuleId, rules: Rules, isMirrored: boolean): string {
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
