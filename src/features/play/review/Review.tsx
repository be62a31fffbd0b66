import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Stage } from '../../../components/stage/Stage';
import { Button } from '../../../components/ui/Button';
import { Icon } from '../../../components/ui/Icon';
import { FailureAlert, Retry } from '../../../components/ui/Notice';
import { useWords } from '../../../components/ui/useWords';
import type { ReviewMoment } from '../../../narration/review';
import type { People } from '../../../narration/turns';
import { humansIn } from '../../../state/game/match';
import type { KalahMatch } from '../../../state/game/play';
import { balancesOf, turningPoints } from '../../../tutor/review';
import { BalanceChart, EveryValue } from './Balance';
import { MomentStage } from './MomentStage';
import type { Reviewing } from './useReview';
import './review.css';

interface Props {
  readonly match: KalahMatch;
  readonly people: People;
  readonly reviewing: Reviewing;
}

/** What went best, and then what cost most. */
function useFindings({ match, reviewing }: Props): {
  moments: ReviewMoment[];
  balances?: ReturnType<typeof balancesOf>;
} {
  const highlight = reviewing.highlight.status === 'done' ? reviewing.highlight.value : undefined;
  const valuation = reviewing.valuation.status === 'done' ? reviewing.valuation.value : undefined;
  return useMemo(() => {
    const points = valuation ? turningPoints(match.game, valuation, humansIn(match)) : [];
    return {
      moments: [highlight ?? [], points.filter(({ index }) => index !== highlight?.index)].flat(),
      balances: valuation && balancesOf(match.game, valuation, match.seat),
    };
  }, [match, highlight, valuation]);
}

export function Review(props: Props): JSX.Element {
  const t = useWords();
  const { match, people, reviewing } = props;
  const { at = 0, done, show } = reviewing;
  const { moments, balances } = useFindings(props);
  const moment = moments.at(at);
  const failed = [reviewing.highlight, reviewing.valuation].find((task) => task.status === 'failed');
  const total = match.game.actions.length;

  const bar = (
    <>
      <Button look="quiet" label={t.play.toResult()} onClick={() => show()}>
        <Icon name="close" />
      </Button>
      <h2>{t.review.title()}</h2>
      {balances && <EveryValue {...{ match, people, balances }} />}
    </>
  );
  const chart = balances ? (
    <BalanceChart balances={balances} moments={moments.map(({ index }) => index)} shown={moment?.index} />
  ) : (
    <progress value={done} max={total} aria-label={t.review.working({ number: done + 1, total })} />
  );
  const onward = at + 1 < moments.length ? { go: () => show(at + 1) } : { go: () => show(), label: t.review.done() };

  return (
    <div id="review">
      {moment && !failed ? (
        <MomentStage key={at} {...{ moment, bar, chart }} player={people[moment.person]} onward={balances && onward} />
      ) : (
        <Stage
          isScreen
          bar={bar}
          class="review"
          task={!failed && chart}
          remark={failed && <FailureAlert task={failed} text={t.review.failed()} />}
          actions={failed && <Retry task={failed} />}
        />
      )}
    </div>
  );
}
