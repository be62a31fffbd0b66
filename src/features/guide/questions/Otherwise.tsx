import type { JSX } from 'preact';
import { withSeating } from '../../../browser/address/seating';
import { OFFERED } from '../../../components/rules-picker/offered';
import { useWords } from '../../../components/ui/useWords';
import { formatLink, presets, settingOf } from '../../../engine/core';
import type { Game } from '../../../engine/core';
import { pathTo } from '../../../i18n';
import { tellSetting } from '../../../narration/rules';
import type { Change } from '../../../tutor/referee';

interface Props {
  /** Each with the same move under that rule. */
  readonly changes: readonly (Change & { readonly game: Game })[];
}

/** The rules that give another answer. Each opens in the referee. */
export function Otherwise({ changes }: Props): JSX.Element {
  const t = useWords();
  const sourceOf = ({ name, rules }: Change): string => {
    const preset = OFFERED.find((each) => settingOf(presets[each], name) === settingOf(rules, name));
    if (preset === 'standard') return t.questionsPage.standardRule();
    return preset ? t.questionsPage.inPresets({ presets: t.rules[preset]() }) : t.questionsPage.houseRule();
  };
  return (
    <div class="otherwise">
      <strong>{t.questionsPage.otherwise()}</strong>
      {changes.length === 0 ? (
        <p>{t.questionsPage.agreed()}</p>
      ) : (
        <ul>
          {changes.map((change) => (
            <li>
              <a href={pathTo(t.locale, `/referee/?${withSeating(formatLink(change.game))}`)}>
                {tellSetting(t, change.rules, change.name)}
              </a>
              . {sourceOf(change)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
