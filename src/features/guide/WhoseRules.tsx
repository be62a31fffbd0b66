import type { ComponentChildren, JSX } from 'preact';
import { LinkButton } from '../../components/ui/Button';
import { Alert } from '../../components/ui/Notice';
import { useWords } from '../../components/ui/useWords';
import { changesTo } from '../../content/guide';
import { formatRules, presets } from '../../engine/core';
import { pathTo } from '../../i18n';
import { tellNotationError } from '../../narration/notation';
import { tellRules } from '../../narration/rules';
import type { House } from './useHouse';
import './rule.css';

const finderRoute = ({ query }: House): string => `/rules/?${query}&question=stones`;

/** The quiet line of a page that is under nobody's house rules. */
export function UsualRules({ house }: { house: House }): JSX.Element | null {
  const t = useWords();
  if (house.source || house.isMirrored) return null;
  return (
    <p class="help whose-rules screen-only">
      {t.whoseRules.usual()} <a href={pathTo(t.locale, finderRoute(house))}>{t.whoseRules.differ()}</a>
    </p>
  );
}

/** Says whose rules a page is under, or why its link was refused. Its children are further buttons. */
export function WhoseRules({ house, children }: { house: House; children?: ComponentChildren }): JSX.Element | null {
  const t = useWords();
  const { rules, isMirrored, source, error } = house;
  if (error) return <Alert>{t.whoseRules.badLink({ cause: tellNotationError(t, error) })}</Alert>;
  if (!source && !isMirrored) return null;
  const standard = `?${formatRules(presets.standard)}${isMirrored ? '&mirror=false' : ''}`;
  return (
    <div class="notice whose-rules screen-only">
      <p>
        <strong>{source && t.whoseRules[source]()}</strong> {tellRules(t, rules)}
        {isMirrored && ` · ${t.rules.mirror()}`}
      </p>
      <div class="actions">
        <LinkButton look="quiet" href={pathTo(t.locale, finderRoute(house))}>
          {t.whoseRules.change()}
        </LinkButton>
        {changesTo('summary', house).length > 0 && (
          <LinkButton look="quiet" href={standard}>
            {t.whoseRules.standard()}
          </LinkButton>
        )}
        {children}
      </div>
    </div>
  );
}
