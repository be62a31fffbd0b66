import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { listen } from '../../browser/events';
import { setMirror, useMirror, withMirror } from '../../browser/address/mirror';
import { urlOf } from '../../browser/origin';
import { formatRules } from '../../engine/core';
import type { Rules } from '../../engine/core';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { tellNotationError } from '../../narration/notation';
import { tellRules } from '../../narration/rules';
import { Button, LinkButton } from '../../components/ui/Button';
import { CopyLink } from '../../components/ui/CopyLink';
import { Alert } from '../../components/ui/Notice';
import { FinderQuestion } from './FinderQuestion';
import { SaveRules } from './SaveRules';
import { RuleCard } from './RuleCard';
import { ASKED } from './questions';
import { usePlace } from './usePlace';
import './finder.css';

/** One question for each switch, then the card. The card is always there to print, with the answers so far. */
export function Finder({ locale }: { locale: Locale }): JSX.Element {
  const t = wordsFor(locale);
  const isMirrored = useMirror();
  const [{ rules, step, answered, error, by }, moveTo] = usePlace();
  const root = useRef<HTMLDivElement>(null);
  const query = withMirror(formatRules(rules));
  const isDone = step === ASKED.length;

  // While a question hides the card, it catches up with tapped answers only to be printed.
  const card = { rules, isMirrored, address: by ? urlOf(locale, `/rules/?${query}`) : '' };
  const [printed, setPrinted] = useState(card);
  useLayoutEffect(() => listen(['beforeprint'], () => setPrinted(card)));
  useLayoutEffect(() => void (by === 'address' && setPrinted(card)), [by, query]);

  useLayoutEffect(() => {
    if (by !== 'tap') return;
    root.current?.querySelector('h2')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [step]);

  const answer = (next: number, answers?: Rules, wantsMirror = isMirrored): void => {
    if (wantsMirror !== isMirrored) setMirror(wantsMirror);
    moveTo(next, answers);
  };

  return (
    <div ref={root} class={`finder ${by ? '' : 'unready'} ${isDone ? '' : 'asking'}`}>
      <Alert>{error && t.finder.badLink({ cause: tellNotationError(t, error) })}</Alert>
      {isDone ? (
        <div class="finder-result screen-only">
          <h2 tabIndex={-1}>{tellRules(t, rules)}</h2>
          <div class="actions">
            <button type="button" class="button main" data-print>
              {t.finder.print()}
            </button>
            <SaveRules {...{ t, rules }} />
            <Button look="quiet" onClick={() => moveTo(0)}>
              {t.finder.change()}
            </Button>
          </div>
        </div>
      ) : (
        <FinderQuestion {...{ t, step }} table={{ rules, isMirrored }} isAnswered={step < answered} moveTo={answer} />
      )}
      {!error && <RuleCard t={t} {...(isDone ? card : printed)} />}
      {isDone && (
        <div class="actions screen-only">
          <LinkButton href={pathTo(locale, `/play/?${query}`)}>{t.finder.play()}</LinkButton>
          <CopyLink t={t} href={`?${query}`} />
        </div>
      )}
    </div>
  );
}
