import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { urlOf } from '../../browser/address/navigation';
import { withSeating } from '../../browser/address/seating';
import { setMirror, useMirror } from '../../browser/address/useMirror';
import { listen } from '../../browser/events';
import { useEffectEvent } from '../../browser/useEffectEvent';
import { ShareButton } from '../../components/share/ShareButton';
import { Button, LinkButton } from '../../components/ui/Button';
import { Alert } from '../../components/ui/Notice';
import { useStepTop } from '../../components/ui/useStepTop';
import { useWords, withLocale } from '../../components/ui/useWords';
import { formatRules } from '../../engine/core';
import type { Rules } from '../../engine/core';
import { pathTo } from '../../i18n';
import { tellNotationError } from '../../narration/notation';
import { tellRules } from '../../narration/rules';
import { FinderQuestion } from './FinderQuestion';
import { RuleCard } from './RuleCard';
import { SaveRules } from './SaveRules';
import { ASKED } from './questions';
import { useFinder } from './useFinder';
import './finder.css';

/** One question for each switch, then the card. The card is always there to print, with the answers so far. */
export const Finder = withLocale(function Finder(): JSX.Element {
  const t = useWords();
  const isMirrored = useMirror();
  const [{ rules, step, answered, error, by, board }, moveTo] = useFinder();
  const root = useStepTop<HTMLDivElement>(step, by === 'tap');
  const query = withSeating(formatRules(rules));
  const isDone = step === ASKED.length;

  // While a question hides the card, it catches up with tapped answers only to be printed.
  const card = { rules, isMirrored, address: by ? urlOf(t.locale, `/rules/?${query}`) : '', carried: `?${query}` };
  const [printed, setPrinted] = useState(card);
  const catchUp = useEffectEvent(() => setPrinted(card));
  useLayoutEffect(() => listen(['beforeprint'], catchUp), []);
  useLayoutEffect(() => void (by === 'address' && catchUp()), [by, query]);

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
            <SaveRules rules={rules} isMirrored={isMirrored} />
            <Button look="quiet" onClick={() => moveTo(0)}>
              {t.finder.change()}
            </Button>
          </div>
        </div>
      ) : (
        <FinderQuestion step={step} house={{ rules, isMirrored }} isAnswered={step < answered} moveTo={answer} />
      )}
      {board && (
        <p class="screen-only">
          <LinkButton look="quiet" href={pathTo(t.locale, `/referee/?${query}${board}`)}>
            {t.finder.backToBoard()}
          </LinkButton>
        </p>
      )}
      {!error && <RuleCard {...(isDone ? card : printed)} />}
      {isDone && (
        <div class="actions screen-only">
          <LinkButton href={pathTo(t.locale, `/play/?${query}`)}>{t.finder.play()}</LinkButton>
          <ShareButton options={[{ link: `?${query}` }]} hasWords />
        </div>
      )}
    </div>
  );
});
