import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { replacePage } from '../../../browser/address/navigation';
import { address } from '../../../browser/address';
import { withSeating } from '../../../browser/address/seating';
import { setMirror, useMirror } from '../../../browser/address/useMirror';
import { LinkButton } from '../../../components/ui/Button';
import { Alert } from '../../../components/ui/Notice';
import { classes } from '../../../components/ui/classes';
import { useStepTop } from '../../../components/ui/useStepTop';
import { useWords, withLocale } from '../../../components/ui/useWords';
import { formatRules } from '../../../engine/core';
import type { Rules } from '../../../engine/core';
import { pathTo } from '../../../i18n';
import { tellNotationError } from '../../../narration/notation';
import { FinderQuestion } from './FinderQuestion';
import { ASKED } from './answers';
import { useFinder } from './useFinder';
import './finder.css';

/** One question for each switch, and then the guide under those rules. */
export const Finder = withLocale(function Finder(): JSX.Element {
  const t = useWords();
  const isMirrored = useMirror();
  const [{ rules, step, error, by, board }, moveTo] = useFinder();
  const root = useStepTop<HTMLDivElement>(step, by === 'tap');
  const query = withSeating(formatRules(rules)) + board;
  const isDone = step === ASKED.length;
  const guide = pathTo(t.locale, `/how-to-play/?${query}`);
  useEffect(() => void (isDone && replacePage(guide + address.hash)), [isDone, guide]);

  const answer = (next: number, answers?: Rules, wantsMirror = isMirrored): void => {
    if (wantsMirror !== isMirrored) setMirror(wantsMirror);
    moveTo(next, answers);
  };

  return (
    <div ref={root} class={classes({ finder: true, unready: !by })}>
      <Alert>{error && t.finder.badLink({ cause: tellNotationError(t, error) })}</Alert>
      {!isDone && <FinderQuestion step={step} house={{ rules, isMirrored }} moveTo={answer} />}
      {board && (
        <p>
          <LinkButton look="quiet" href={pathTo(t.locale, `/referee/?${query}`)}>
            {t.finder.backToBoard()}
          </LinkButton>
        </p>
      )}
    </div>
  );
});
