import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Face } from '../../../components/game/Face';
import { endScreenOf } from '../../../components/game/GameEnd';
import { GameStage } from '../../../components/game/GameStage';
import { peopleOf } from '../../../components/game/people';
import { useStagedGame } from '../../../components/game/useGame';
import type { GameInPlay, StagedGame } from '../../../components/game/useGame';
import { KALAH } from '../../../components/game/useGameView';
import { useHint } from '../../../components/game/useHint';
import type { Hint } from '../../../components/game/useHint';
import { Button } from '../../../components/ui/Button';
import { useWords } from '../../../components/ui/useWords';
import { labelOf } from '../../../engine/core';
import type { Move } from '../../../engine/core';
import type { Rung } from '../../../engine/ladder';
import type { Words } from '../../../i18n';
import { tellGameRefusal, tellMoveShown } from '../../../narration/brief';
import type { Players } from '../../../narration/players';
import type { Reply } from '../../../narration/reply';
import { playersOf } from '../../../narration/turns';
import { canStop, isStopped } from '../../../state/game/hand';
import { isBeingJudged } from '../../../state/game/judgedGame';
import type { JudgedMatch } from '../../../state/game/judgedGame';
import { canTakeBack } from '../../../state/game/match';
import type { Slip } from '../../../tutor/keepingTheWin';
import './winning.css';

interface Props {
  readonly game: GameInPlay<Rung> & { readonly match: JudgedMatch<Rung> };
  readonly title: string;
  readonly clue: string;
  readonly tellSlip: (slip: Slip) => Reply;
  /** The game is a set one, so a slip must be taken back, and every other move is praised. */
  readonly isSet?: boolean;
}

type Staged = StagedGame<Rung, Move>;

function tellLatest(t: Words, { match, now }: Staged, players: Players, isSet?: boolean): Reply {
  if (isStopped(match)) return { text: t.game.stopped() };
  const move = now.steps.at(-1)?.move;
  if (!move) return { text: t.brief.firstMove() };
  const told = tellMoveShown(t, move, players);
  const isPraised = isSet && move.summary.mover === 'a' && !isBeingJudged(match);
  return isPraised ? { ...told, tone: 'good', lead: t.win.best() } : told;
}

/** A set game's clue has given the reason, which the coach's own might seem to contradict. */
const tellHint = (t: Words, { move, reply }: Hint, isSet?: boolean): Reply | undefined =>
  isSet && move
    ? { ...reply, text: t.coach.tryPit({ pit: labelOf(move.summary.from) }), brief: t.brief.tryThis() }
    : reply;

/** The way out of a game in hand: to its end once that is settled, and otherwise to its start. */
function WayOut({ staged: { match, now, phase, ask } }: { staged: Staged }): JSX.Element | null {
  const t = useWords();
  if (phase !== 'moving' || match.at === 0) return null;
  const kind = canStop(match, now) ? 'stop' : 'restart';
  return (
    <Button look="quiet" onClick={() => ask({ kind })}>
      {t.game[kind]()}
    </Button>
  );
}

function SlipActions({ slip, staged: { ask }, isSet }: { slip: Slip; staged: Staged; isSet?: boolean }): JSX.Element {
  const t = useWords();
  return (
    <>
      <Button look="main" onClick={() => ask({ kind: 'jump', at: slip.backTo, isAtOnce: true })}>
        {slip.kind === 'gone' ? t.win.goBack() : t.win.takeBack()}
      </Button>
      {!isSet && <Button onClick={() => ask({ kind: 'read' })}>{t.win.playOn()}</Button>}
    </>
  );
}

/** A game in an article. It stops at a slip, and offers to take that back. */
export function JudgedStage({ game, title, clue, tellSlip, isSet }: Props): JSX.Element {
  const t = useWords();
  const staged = useStagedGame(game, KALAH);
  const { now, position, playback, ask } = staged;
  const { slip, opponent, wantsHint } = game.match;
  // A last move may still have to be taken back, so the result waits for the judge.
  const isHeld = slip !== undefined || isBeingJudged(game.match);
  const [phase, side] = [isHeld ? undefined : staged.phase, slip ? undefined : staged.side];
  const players = playersOf(peopleOf(t, game.match), false);
  const hint = useHint(position, game.match.game.rules, wantsHint === true && side !== undefined);
  const reply = slip
    ? tellSlip(slip)
    : (tellGameRefusal(t, game.match) ?? tellHint(t, hint, isSet) ?? tellLatest(t, staged, players, isSet));

  // On a phone the reply can be under the foot of the window, and the game would seem to have stuck.
  const root = useRef<HTMLDivElement>(null);
  const isStopping = slip !== undefined && playback.isAtEnd && game.match.played !== undefined;
  useEffect(() => {
    if (!isStopping) return;
    if (root.current?.querySelector(':focus-visible')) root.current.querySelector<HTMLElement>('.main')?.focus();
    root.current?.querySelector('.stage-sheet')?.scrollIntoView({ block: 'nearest' });
  }, [isStopping]);

  function main(): ComponentChildren {
    if (slip) return playback.isAtEnd && <SlipActions {...{ slip, staged, isSet }} />;
    return (
      phase === 'over' && (
        <Button look="main" onClick={() => ask({ kind: 'restart' })}>
          {t.game.restart()}
        </Button>
      )
    );
  }

  return (
    <div ref={root} class="trial screen-only with-script">
      <GameStage
        staged={{ ...staged, phase, side }}
        class="judged"
        task={
          <>
            <h3>
              <Face rung={opponent} />
              {title}
            </h3>
            <p class="clue" aria-live="polite">
              {clue}
            </p>
          </>
        }
        board={{ players }}
        marks={reply.marks}
        reply={reply}
        canUndo={slip ? undefined : canTakeBack(game.match, now)}
        onHint={hint.retry ?? (() => ask({ kind: 'hint' }))}
        main={main()}
        aside={!isSet && <WayOut {...{ staged }} />}
        ending={{ ...endScreenOf(t, position, players, t.play[opponent]()), face: <Face rung={opponent} /> }}
      />
    </div>
  );
}
