import type { QuestionId } from '../../content/questions';
import type { Rules } from '../../engine/core';
import type { Words } from '../../i18n';
import { totalUnder } from '../../narration/board';
import { settingKey } from '../../narration/rules';

const ABOUT_CAPTURES = /captur/;

/** A question's answer under these rules. `margin` is the first player's under the standard ones. */
export function tellVerdict(t: Words, id: QuestionId, rules: Rules, margin: number): string {
  const total = totalUnder(rules);
  const facts = { stones: rules.stones, total, enough: total / 2 + 1, margin };
  if (ABOUT_CAPTURES.test(id) && rules.capture === 'none') return t.otherVerdicts['capture=none']();
  const settings = (['capture', 'sowing', 'extra', 'end', 'leftovers'] as const).map(
    (name) => `${id} ${settingKey(rules, name)}`,
  );
  const other = settings.find((key): key is keyof Words['otherVerdicts'] => key in t.otherVerdicts);
  return other ? t.otherVerdicts[other]() : t.verdicts[id](facts);
}
