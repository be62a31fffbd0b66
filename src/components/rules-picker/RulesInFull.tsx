import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withSeating } from '../../browser/address/seating';
import { formatRules } from '../../engine/core';
import type { Rules } from '../../engine/core';
import { pathTo } from '../../i18n';
import { tellChanges, tellRules } from '../../narration/rules';
import { Dialog } from '../ui/Dialog';
import { useWords } from '../ui/useWords';
import './rules-picker.css';

/** The rules' name, which a narrow bar may cut short. A tap shows them in full. */
export function RulesInFull({ rules }: { rules: Rules }): JSX.Element {
  const t = useWords();
  const [isOpen, setOpen] = useState(false);
  const changes = tellChanges(t, rules);
  return (
    <>
      <button type="button" class="rules-name" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {tellRules(t, rules)}
      </button>
      {isOpen && (
        <Dialog
          id="rules-in-full"
          title={changes.length > 0 ? t.rules.changes() : tellRules(t, rules)}
          onClose={() => setOpen(false)}
        >
          {changes.length > 0 && (
            <ul>
              {changes.map((change) => (
                <li>{change}</li>
              ))}
            </ul>
          )}
          <p>
            <a href={pathTo(t.locale, `/how-to-play/?${withSeating(formatRules(rules))}`)}>{t.rules.inPictures()}</a>
          </p>
        </Dialog>
      )}
    </>
  );
}
