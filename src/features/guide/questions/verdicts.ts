import type { HouseRules } from '../../../content/guide';
import { FIRST_PLAYER_MARGIN } from '../../../content/questions';
import type { QuestionId } from '../../../content/questions';
import type { Words } from '../../../i18n';
import { totalUnder } from '../../../narration/board';
import { settingKey } from '../../../narration/rules';

const ABOUT_CAPTURES = /captur/;

/** A question's answer, as this house plays. */
export function tellVerdict(t: Words, id: QuestionId, { rules, isMirrored }: HouseRules): string {
  const total = totalUnder(rules);
  const facts = { stones: rules.stones, total, enough: total / 2 + 1, margin: FIRST_PLAYER_MARGIN };
  if (ABOUT_CAPTURES.test(id) && rules.capture === 'none') return t.otherVerdicts['capture=none']();
  const settings = (['capture', 'sowing', 'extra', 'end', 'leftovers'] as const).map((name) => settingKey(rules, name));
  const other = [...settings, ...(isMirrored ? ['mirror'] : [])]
    .map((setting) => `${id} ${setting}`)
    .find((key): key is keyof Words['otherVerdicts'] => key in t.otherVerdicts);
  return other ? t.otherVerdicts[other]() : t.verdicts[id](facts);
}
