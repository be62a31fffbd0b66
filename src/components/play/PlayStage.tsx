import type { ComponentChildren, JSX } from 'preact';
import { withMirror } from '../../browser/mirror';
import { otherSide, sideOf, storeOf } from '../../engine';
import type { Side } from '../../engine';
import { canStop, canUndo, gameSoFar, isStopped, personToMove } from '../../gameplay';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { tellSettled } from '../../narration/coach';
import { rowLabels } from '../../narration/moves';
import type { Reply } from '../../narration/reply';
import { playersOf } from '../../narration/turns';
import type { People } from '../../narration/turns';
import { BoardStage } from '../board/BoardStage';
import { useGameView } from '../match/useGameView';
import { Alert, FailureAlert } from '../ui/Notice';
import type { Frame } from '../ui/Stage';
import { PlayActions } from './PlayActions';
import type { Phase } from './PlayActions';
import { Seat } from './Seat';
import { computerOf, formatMatch, isHuman, rematch } from './match';
import { tellEarlier, tellStory } from './story';
import { useCoach } from './useCoach';
import { useComputer } from './useComputer';
import type { KeptMatch } from './useMatch';

interface Props extends Pick<Frame, 'bar' | 'more'> {
  readonly t: Words;
  readonly kept: KeptMatch;
  readonly people: People;
  readonly hasCoach: boolean;
  /** Offered until the first move. */
  readonly otherGames: ComponentChildren;
}

/** The board, the coach and the computer. */
export function PlayStage({ t, kept, people, hasCoach, otherGames, bar, more }: Props): JSX.Element {
  const { match, problem, ask, switchTo } = kept;
  const { rules, actions } = match.game;
  const { now, position, playback } = useGameView(match);
  const players = playersOf(people, now.swapped);
  const bottom = sideOf(match.seat, now.swapped);
  const mover = isStopped(match) ? undefined : personToMove(now, rules);
  const side = mover && isHuman(match, mover) ? sideOf(mover, now.swapped) : undefined;
  const canSwap = now.canSwap && !match.hasStayed;

  // With moves left to redo, the computer waits: its move would replace them.
  const computersPhase = match.at < actions.length ? 'lookingBack' : 'thinking';
  const due: Phase = !mover ? 'over' : !side ? computersPhase : canSwap ? 'offer' : 'moving';
  const phase = playback.isAtEnd ? due : 'watching';
  const failed = useComputer(match, due === 'thinking', playback, ask);
  const coach = useCoach(t, { position, rules, canSwap }, hasCoach && side !== undefined && playback.isAtEnd);

  const { isReader, name } = people.second;
  const prompts: Record<Phase, () => Reply | undefined> = {
    watching: () => ({ text: playback.isRunning ? t.play.watch() : t.play.paused() }),
    over: () => undefined,
    lookingBack: () => ({ text: t.play.lookingBack({ number: match.at, total: actions.length }) }),
    thinking: () => (failed ? undefined : { text: t.play.thinking() }),
    offer: () => ({ tone: 'hint', lead: isReader ? t.play.offer() : t.play.offerTo({ name }), text: t.play.pieRule() }),
    // Once the reader has the idea, the lit pits say it.
    moving: () =>
      match.at > 0 ? undefined : { text: (hasCoach ? t.coach.tip : t.play.pick)(rowLabels(side ?? bottom)) },
  };
  const settled = canStop(match, now) ? tellSettled(t, position.board, players) : undefined;
  const prompt = coach.answer ?? (phase === 'moving' ? (settled ?? coach.warning) : undefined) ?? prompts[phase]();
  const isSpoken = prompt?.lead !== undefined || coach.answer !== undefined;

  const shown = playback.isAtEnd ? position : playback.frames[playback.index].position;
  const seat = (at: Side): JSX.Element => (
    <Seat
      name={players[at].name === t.play.computer() ? t.play[match.opponent]() : players[at].name}
      score={shown.board[storeOf(at)]}
      turn={shown.turn === at ? t.play[players[at].isReader ? 'yourTurn' : 'theirTurn']() : undefined}
      isNear={at === bottom}
    />
  );

  const moreHere = (): ComponentChildren => {
    const earlier = tellEarlier(t, match, now, people);
    return (
      <>
        {more?.()}
        {earlier && <p class="help">{`${t.play.earlier()} ${earlier}`}</p>}
      </>
    );
  };

  return (
    <div id="table" {...coach.listeners}>
      <BoardStage
        {...{ t, bar, playback }}
        isScreen
        class={coach.answer || (phase === 'offer' && !match.refused) ? 'answering' : ''}
        exit={pathTo(t.locale, '/')}
        more={moreHere}
        game={gameSoFar(match)}
        link={`${pathTo(t.locale, '/play/')}?${withMirror(formatMatch(match, gameSoFar(match)))}`}
        task={seat(otherSide(bottom))}
        board={{
          scene: { position, marks: prompt?.marks },
          players,
          bottom,
          tabStops: side ?? bottom,
          playable: side,
          onTap: (cell) => ask({ kind: 'tap', cell }),
        }}
        underBoard={seat(bottom)}
        reply={tellStory(t, match, now, people)}
        remark={
          <>
            <Alert>{problem}</Alert>
            {phase === 'thinking' && failed && <FailureAlert t={t} task={failed} text={t.play.failed()} />}
            {/* Always there, since a screen reader may skip a live region that is replaced. */}
            <div class={`prompt with-script ${isSpoken ? (prompt?.tone ?? '') : 'aside'}`}>
              <p aria-live="polite" aria-atomic="true">
                {prompt?.lead && <strong>{prompt.lead} </strong>}
                {isSpoken && prompt?.text}
              </p>
              {!isSpoken && !problem && prompt && <p class="help">{prompt.text}</p>}
            </div>
          </>
        }
        actions={
          <>
            <PlayActions
              {...{ t, match, phase, ask }}
              failed={phase === 'thinking' ? failed : undefined}
              canUndo={canUndo(match, now, computerOf(match))}
              canStop={settled !== undefined && phase === 'moving'}
              onHint={
                hasCoach
                  ? () => {
                      playback.skip();
                      coach.askForHint();
                    }
                  : undefined
              }
              onPlayAgain={() => switchTo(rematch(match))}
            />
            {actions.length === 0 && otherGames}
          </>
        }
      />
    </div>
  );
}
