import type { ComponentChildren, JSX } from 'preact';
import { urlOf } from '../../browser/address/navigation';
import { withSeating } from '../../browser/address/seating';
import { BoardStage } from '../../components/board/BoardStage';
import { MakeLink } from '../../components/board/More';
import { UprightButton } from '../../components/board/UprightButton';
import { figuresOf } from '../../components/board/values';
import { copyText } from '../../components/share/say';
import { shareBoard } from '../../components/share/shareable';
import type { StageFrame } from '../../components/stage/Stage';
import { Button, LinkButton } from '../../components/ui/Button';
import { Alert } from '../../components/ui/Notice';
import { Segments } from '../../components/ui/Segments';
import { classes } from '../../components/ui/classes';
import { formatLink, newGame, sideOf } from '../../engine/core';
import { pathTo } from '../../i18n';
import { tellRefused } from '../../narration/moves';
import { queryOf } from '../../state/analysis/activity';
import { TABS, moverOf } from '../../state/analysis/analysis';
import { gameSoFar, isStopped } from '../../state/game/hand';
import { withStop } from '../../state/game/stopping';
import { Steps } from './Steps';
import type { Studied, TabView } from './view';
import { tellProblem, writeBoard } from './words';

interface Props {
  readonly studied: Studied;
  readonly tab: TabView;
  readonly frame: StageFrame;
  readonly isMirrored: boolean;
  /** Goes beside the board, or under it on a phone. */
  readonly children: ComponentChildren;
}

/** A link to a longer line than this would be too much for a QR code, and so has only the board. */
const MOST_SHARED_MOVES = 100;

function MoreActions({
  studied: { t, state, now, ask },
  isMirrored,
}: Pick<Props, 'studied' | 'isMirrored'>): JSX.Element {
  const { rules } = state.game;
  // A drawing cannot say its rules, and the reader of it may have others.
  const asText = (): string => {
    const drawn = isStopped(state) ? ({ ...now.position, turn: 'end' } as const) : now.position;
    const search = withStop(formatLink(newGame(rules, now.position)), state);
    return `${writeBoard(t, drawn, isMirrored)}\n${urlOf(t.locale, `/referee/?${search}`)}`;
  };
  return (
    <>
      <Button look="quiet" onClick={() => ask({ kind: 'open', game: newGame(rules) })}>
        {t.analysis.newBoard()}
      </Button>
      <Button look="quiet" onClick={() => ask({ kind: 'flip' })}>
        {t.analysis.flip()}
      </Button>
      <UprightButton hasWords />
      <Button look="quiet" onClick={() => void copyText(t, asText())}>
        {t.analysis.copyText()}
      </Button>
      <LinkButton
        look="quiet"
        href={pathTo(t.locale, `/play/?${withSeating(withStop(formatLink(gameSoFar(state)), state))}`)}
      >
        {t.analysis.playComputer()}
      </LinkButton>
      <MakeLink game={gameSoFar(state)} />
    </>
  );
}

function Actions({ studied: { t, state, now, ask }, tab }: Pick<Props, 'studied' | 'tab'>): JSX.Element {
  // In a review the main line is the game, and taking a move off it would end the review.
  const canUndo = state.tab !== 'review' && state.at > 0 && state.at === state.game.actions.length;
  return (
    <>
      {now.canSwap && state.tab !== 'review' && <Button onClick={() => ask({ kind: 'swap' })}>{t.game.swap()}</Button>}
      {tab.actions}
      {canUndo && (
        <Button look="quiet" onClick={() => ask({ kind: 'undo' })}>
          {t.game.undo()}
        </Button>
      )}
    </>
  );
}

/** After a tap or a click the arrow keys go through the moves, and not from one pit or tab to the next. */
function releaseKeys({ detail, target }: MouseEvent): void {
  if (detail === 0 || !(target instanceof Element) || !target.closest('.hollow, .segments')) return;
  setTimeout(() => document.querySelector<HTMLElement>('.analysis .stage-task')?.focus({ preventScroll: true }));
}

/** The board with its tabs, and what the open one has to say. */
export function AnalysisStage({ studied, tab, frame, isMirrored, children }: Props): JSX.Element {
  const { t, state, now, playback, players, ask } = studied;
  const { position } = now;
  const side = moverOf(state) && position.turn !== 'end' ? position.turn : undefined;
  const [refusal, problem] = [tellRefused(t, state), tellProblem(t, state)];
  const shared = shareBoard(t, gameSoFar(state));
  const link =
    state.game.actions.length > MOST_SHARED_MOVES
      ? shared.link
      : pathTo(t.locale, `/analysis/?${withSeating(queryOf(state))}`);
  const reply = refusal ? { text: refusal } : tab.reply;

  return (
    <div data-turn={tab.turn} onClick={releaseKeys}>
      <BoardStage
        {...frame}
        class={classes({ studied: true, 'with-values': state.tab !== 'ruling', 'with-chart': tab.chart })}
        playback={playback}
        share={[{ ...shared, link }]}
        more={() => <MoreActions {...{ studied, isMirrored }} />}
        task={
          <Segments
            label={t.analysis.tabs()}
            value={state.tab}
            options={TABS}
            nameOf={(each) => t.analysis[each]()}
            onChange={(each) => ask({ kind: 'tab', tab: each })}
          />
        }
        board={{
          scene: { position, isOver: !side, marks: isStopped(state) ? {} : tab.reply?.marks },
          players,
          bottom: sideOf(state.seat ?? 'first', state.seat !== undefined && now.swapped),
          tabStops: side,
          playable: side,
          figureOf: figuresOf(t, (playback.isAtEnd && tab.values) || [], side),
          onTap: (cell) => ask({ kind: 'tap', cell }),
        }}
        underBoard={
          <>
            {tab.chart}
            <Steps {...studied} />
          </>
        }
        reply={problem ? undefined : reply}
        remark={problem ? <Alert>{problem}</Alert> : tab.remark}
        actions={<Actions {...{ studied, tab }} />}
        after={children}
      />
    </div>
  );
}
