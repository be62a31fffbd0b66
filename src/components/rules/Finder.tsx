import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { urlOf } from '../../browser/origin';
import { formatRules } from '../../engine';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { tellNotationError } from '../../narration/rules';
import { myRules, saveMyRules, useMyRules } from '../rules-picker/myRules';
import { Button, LinkButton } from '../ui/Button';
import { CopyLink } from '../ui/CopyLink';
import { Alert } from '../ui/Notice';
import { useFocusHeir } from '../ui/focus';
import { FinderQuestion } from './FinderQuestion';
import { RuleCard } from './RuleCard';
import { ASKED } from './pictures';
import { usePlace } from './usePlace';
import './finder.css';

/** One question for each switch, then the card. The card is always there to print, with the answers so far. */
export function Finder({ locale }: { locale: Locale }): JSX.Element {
  const t = wordsFor(locale);
  const [{ rules, step, answered, error, by }, moveTo] = usePlace();
  const mine = useMyRules();
  const root = useRef<HTMLDivElement>(null);
  const query = formatRules(rules);
  const isDone = step === ASKED.length;
  const isMine = mine !== undefined && formatRules(mine) === query;
  const standing = !isMine ? t.finder.notDefault() : myRules.isSaved() ? t.finder.isDefault() : t.finder.notSaved();

  useFocusHeir(root, ['.main']);
  useLayoutEffect(() => {
    if (by === 'tap') root.current?.querySelector('h2')?.focus();
  }, [step]);

  return (
    <div ref={root} class={`finder ${by ? '' : 'unready'} ${isDone ? '' : 'asking'}`}>
      <Alert>{error && t.finder.badLink({ cause: tellNotationError(t, error) })}</Alert>
      {isDone ? (
        <div class="screen-only">
          <div class="actions">
            <button type="button" class="button main" data-print>
              {t.finder.print()}
            </button>
            {!isMine && <Button onClick={() => saveMyRules(rules)}>{t.finder.makeDefault()}</Button>}
            <Button look="quiet" onClick={() => moveTo(0)}>
              {t.finder.change()}
            </Button>
          </div>
          <p class="help" role="status">
            {standing}
          </p>
        </div>
      ) : (
        <FinderQuestion t={t} step={step} rules={rules} isAnswered={step < answered} moveTo={moveTo} />
      )}
      {!error && <RuleCard t={t} rules={rules} address={by ? urlOf(locale, `/rules/?${query}`) : ''} />}
      {isDone && (
        <div class="actions screen-only">
          <LinkButton href={pathTo(locale, `/play/?${query}`)}>{t.finder.play()}</LinkButton>
          <CopyLink t={t} href={`?${query}`} />
        </div>
      )}
    </div>
  );
}
