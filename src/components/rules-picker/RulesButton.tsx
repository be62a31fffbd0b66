import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withSeating } from '../../browser/address/seating';
import { setMirror } from '../../browser/address/useMirror';
import { RulesPicker } from './RulesPicker';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { useWords } from '../ui/useWords';
import { formatLink } from '../../engine/core';
import type { Game, Rules } from '../../engine/core';
import { pathTo } from '../../i18n';
import { tellRules } from '../../narration/rules';
import './rules-button.css';

interface Props {
  readonly title: string;
  /** Up to the board in view. */
  readonly game: Game;
  readonly isMirrored: boolean;
  readonly onChange: (rules: Rules) => void;
}

/** Names what is open and its rules, which a tap changes. */
export function RulesButton({ title, game, isMirrored, onChange }: Props): JSX.Element {
  const t = useWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="rules-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <strong class="stage-name">{title}</strong>{' '}
        <span>
          <small>{tellRules(t, game.rules)}</small>
          <Icon name="down" />
        </span>
      </button>
      {isOpen && (
        <Dialog id="rules" title={t.referee.rules()} onClose={() => setOpen(false)}>
          <RulesPicker rules={game.rules} onChange={onChange} mirror={[isMirrored, setMirror]} />
          <p>
            <a href={pathTo(t.locale, `/rules/?${withSeating(formatLink(game))}&question=stones`)}>{t.rules.find()}</a>
          </p>
        </Dialog>
      )}
    </>
  );
}
