import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { withSeating } from '../../browser/address/seating';
import { useMirror } from '../../browser/address/useMirror';
import { useUpright } from '../../browser/address/useUpright';
import { listen } from '../../browser/events';
import { useController } from '../../browser/useController';
import { useOpeningSearch } from '../../browser/useLive';
import { SetUp } from '../../components/board-entry/SetUp';
import { Upright } from '../../components/board/upright';
import { peopleOf } from '../../components/game/people';
import { KALAH, useGameView } from '../../components/game/useGameView';
import { classes } from '../../components/ui/classes';
import { goTo, goToSoon } from '../../components/ui/focus';
import { useWords, withLocale } from '../../components/ui/useWords';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { playersBySide } from '../../narration/players';
import type { Players } from '../../narration/players';
import { playersOf } from '../../narration/turns';
import { analysisActivity } from '../../state/analysis/activity';
import type { Analysis, Tab } from '../../state/analysis/analysis';
import { gameSoFar } from '../../state/game/hand';
import { AnalysisStage } from './AnalysisStage';
import { MoveTree } from './MoveTree';
import { RulesButton } from '../../components/rules-picker/RulesButton';
import { bestTurnTab } from './bestTurnTab';
import { reviewTab } from './reviewTab';
import { rulingTab } from './rulingTab';
import { think } from './think';
import { usePasting } from './usePasting';
import { useReview } from './useReview';
import './analysis.css';

/** A ruling is for both players, and so names them by their sides. */
function playersIn(t: Words, { tab, seat, saved }: Analysis, swapped: boolean): Players {
  if (!seat || tab === 'ruling') return playersBySide(t);
  return playersOf(peopleOf(t, { opponent: '', names: [], ...saved, seat }), swapped);
}

/** The pad takes the focus as it opens, and gives it back to the board. */
function usePadFocus(isOpen: boolean, isAsked: boolean): void {
  const wasOpen = useRef(isOpen);
  useLayoutEffect(() => {
    if (isAsked && isOpen !== wasOpen.current)
      goTo(isOpen ? '.set-up [data-cell="0"]' : '.analysis .stage-task', false);
    wasOpen.current = isOpen;
  }, [isOpen, isAsked]);
}

/** Any game under any rules. `door` is the tab that this route opens on. */
export const AnalysisPage = withLocale(function AnalysisPage({ door }: { door?: Tab }): JSX.Element {
  const t = useWords();
  const isReady = useOpeningSearch() !== undefined;
  const isMirrored = useMirror();
  const isUpright = useUpright();
  const { state, ask, failed } = useController(() => analysisActivity(think, door, withSeating));
  const { game, at, lines, draft } = state;
  const { now, playback } = useGameView(state, KALAH);
  const reviewing = useReview(state, ask);
  const review = state.tab === 'review' && reviewing.task.status === 'done' ? reviewing.task.value : undefined;
  const [isAsked, setAsked] = useState(false);
  usePadFocus(draft !== undefined, isAsked);
  useEffect(() => listen(['visibilitychange'], () => ask({ kind: 'hide', isHidden: document.hidden })), [ask]);

  const title = t.analysis[door === 'best-turn' ? door : 'name']();
  const bar = (
    <RulesButton
      {...{ title, isMirrored }}
      game={gameSoFar(state)}
      onChange={(rules) => ask({ kind: 'rules', rules })}
    />
  );
  const frame = { isScreen: true, exit: pathTo(t.locale, '/'), bar };
  const { box, confirming } = usePasting(state, ask, frame);

  function stage(): JSX.Element {
    const point = review?.moments.find(({ index }) => index === state.tried);
    if (review && point && 'exercise' in point) {
      const leave = (): void => {
        ask({ kind: 'cancel' });
        goToSoon('.analysis .stage-sheet .main', false);
      };
      return <review.TryIt point={point} onDone={leave} />;
    }
    if (confirming ?? draft) {
      const pad = draft && (
        <SetUp
          {...frame}
          draft={draft}
          rules={game.rules}
          dispatch={ask}
          onDone={() => ask({ kind: 'done' })}
          onCancel={() => ask({ kind: 'cancel' })}
        />
      );
      return (
        <>
          {confirming ?? pad}
          <div class="under-stage">{box}</div>
        </>
      );
    }
    const studied = { t, state, ask, failed, now, playback, players: playersIn(t, state, now.swapped) };
    const tab = {
      ruling: () => rulingTab(studied),
      'best-turn': () => bestTurnTab(studied),
      review: () => reviewTab(studied, reviewing),
    }[state.tab]();
    return (
      <AnalysisStage {...{ studied, tab, frame, isMirrored }}>
        <div class="analysis-panel">
          {tab.panel}
          <section>
            <h2>{t.analysis.moves()}</h2>
            <MoveTree {...{ game, at, lines, ask }} moments={review?.moments} />
          </section>
          {box}
        </div>
      </AnalysisStage>
    );
  }

  return (
    <div
      class={classes({ 'analysis with-script': true, unready: !isReady, mirrored: isMirrored, standing: isUpright })}
      onClickCapture={() => setAsked(true)}
    >
      <Upright.Provider value={isUpright}>{stage()}</Upright.Provider>
    </div>
  );
});
