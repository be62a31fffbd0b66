import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useSearch } from '../../../browser/useLive';
import { KALAH } from '../../../components/game/useGameView';
import type { Drawing } from '../../../components/game/useGameView';
import { useWords, withLocale } from '../../../components/ui/useWords';
import { pathTo } from '../../../i18n';
import { slidesIn } from '../period';
import type { Period, Periods } from '../period';
import { queryOf, useTeaching } from '../useTeaching';
import type { Teaching } from '../useTeaching';
import { SlideStage } from './SlideStage';
import { useShow } from './useShow';
import './slides.css';

export interface SlidesProps {
  /** JSON. */
  readonly periods: string;
  readonly drawing?: Drawing<unknown>;
  /** The map, for a plan that has one. */
  readonly children?: ComponentChildren;
}

function Deck({
  period,
  teaching,
  drawing = KALAH,
  children,
}: SlidesProps & { period: Period; teaching: Teaching }): JSX.Element {
  const t = useWords();
  const { room } = teaching;
  const slides = slidesIn(period, room);
  const show = useShow(slides);
  const exit = pathTo(t.locale, `/teachers/${period.plan}/?${queryOf(teaching)}`);
  return <SlideStage key={slides[show.at].id} {...{ period, room, slides, show, exit, drawing }} map={children} />;
}

/** A whole period for a projector. */
export const Slides = withLocale(function Slides(props: SlidesProps) {
  const { periods } = props;
  const teaching = useTeaching();
  const both = useMemo(() => JSON.parse(periods) as Periods, [periods]);
  // Only the browser knows which slide is due.
  return useSearch() === undefined ? null : <Deck period={both[teaching.grades]} teaching={teaching} {...props} />;
});
