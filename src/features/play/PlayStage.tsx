import type { ComponentChildren, JSX } from 'preact';
import { withMirror } from '../../browser/address/mirror';
import { leaderOf, otherSide, sideOf, storeOf } from '../../engine/core';
import type { Side } from '../../engine/core';
import { canStop, canUndo, gameSoFar, isStopped, personToMove } from '../../gameplay';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { tellSettled } from '../../narration/coach';
import { rowLabels } from '../../narration/moves';
import type { Reply } from '../../narration/reply';
import { playersOf } from '../../narration/turns';
import type { People } from '../../narration/turns';
import { BoardStage } from '../../components/board/BoardStage';
import { useGameView } from '../../components/game/useGameView';
import { Alert, FailureAlert } from '../../components/ui/Notice';
import type { Frame } from '../../components/ui/Stage';
import { ClimbOffer, EndActions, ScoreBar, Winner, tellWinner } from './GameEnd';
import { PlayActions } from './PlayActions';
import type { Phase } from './PlayActions';
import { Seat } from './Seat';
import { computerOf, formatMatch, isHuman, isRung } from './match';
import { tellEarlier, tellStory } from './story';
import { useCoach } from './useCoach';
import { useComputer } from './useComputer';
import type { MatchInPlay } from './useMatch';

interface Props extends Pick<Frame, 'bar' | 'more'> {
  readonly t: Words;
  readonly inPlay: MatchInPlay;
  readonly people: People;
  readonly hasCoach: boolean;
  /** The far player sits across the screen, and reads it the other way up. */
  readonly isFaceToFace: boolean;
  readonly onChoose: () => void;
  /** Offered until the first move. */
  readonly otherGames: ComponentChildren;
}

/** The board, the coach and the computer. */
export function PlayStage(props: Props): JSX.Element {
  const { t, inPlay, people, hasCoach, isFaceToFace, onChoose, otherGames, bar, more } = props;
  const { match, problem, ask, switchTo } = inPlay;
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
    thinking: () => (failed ? undefined : { text: t.play.thinking({ name: players[otherSide(bottom)].name }) }),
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
      {...{ t, onChoose }}
      rung={at !== bottom && isRung(match.opponent) ? match.opponent : undefined}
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

  const story = tellStory(t, match, now, people);
  const end = phase === 'over' && { t, match, players, board: position.board };
  // Across a table, the buttons and the coach's words go to whoever is to move.
  const isFarsTurn = isFaceToFace && side !== undefined && side !== bottom;
  const promptLook = isFarsTurn ? 'visually-hidden' : isSpoken ? (prompt?.tone ?? '') : 'muted';
  const buttons = (
    <>
      {end && <EndActions {...{ t, match }} onStart={switchTo} hasWon={leaderOf(position.board) === bottom} />}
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
      />
      {actions.length === 0 && <ClimbOffer {...{ t, match }} onStart={switchTo} />}
      {actions.length === 0 && otherGames}
    </>
  );
  const farWords = end
    ? tellWinner(end)
    : !playback.isAtEnd
      ? ''
      : isSpoken && isFarsTurn
        ? `${prompt?.lead ?? ''} ${prompt?.text}`
        : story.text;
  const farSide = isFaceToFace && (
    <div class="far-sheet">
      <p aria-hidden="true">{farWords}</p>
      <div class="actions">{isFarsTurn && buttons}</div>
    </div>
  );
  const classes = [
    !isFarsTurn && (coach.answer || (phase === 'offer' && !match.refused)) && 'answering',
    end && 'ended unlabeled',
    isFaceToFace && 'face-to-face',
    isFarsTurn && 'far-to-move',
  ];

  return (
    <div id="table" {...coach.listeners}>
      <BoardStage
        {...{ t, bar, playback }}
        isScreen
        class={classes.filter(Boolean).join(' ')}
        exit={pathTo(t.locale, '/')}
        more={moreHere}
        game={gameSoFar(match)}
        link={`${pathTo(t.locale, '/play/')}?${withMirror(formatMatch(match, gameSoFar(match)))}`}
        task={
          <>
            {end ? <Winner {...end} /> : seat(otherSide(bottom))}
            {farSide}
          </>
        }
        board={{
          scene: { position, marks: end ? {} : prompt?.marks },
          players,
          bottom,
          tabStops: side ?? bottom,
          playable: side,
          onTap: (cell) => ask({ kind: 'tap', cell }),
        }}
        underBoard={end ? <ScoreBar board={position.board} near={bottom} /> : seat(bottom)}
        reply={story}
        remark={
          <>
            <Alert>{problem}</Alert>
            {phase === 'thinking' && failed && <FailureAlert t={t} task={failed} text={t.play.failed()} />}
            {/* Always there, since a screen reader may skip a live region that is replaced. */}
            <div class={`prompt with-script ${promptLook}`}>
              <p aria-live="polite" aria-atomic="true">
                {prompt?.lead && <strong>{prompt.lead} </strong>}
                {isSpoken && prompt?.text}
              </p>
              {!isSpoken && !problem && prompt && <p class="help">{prompt.text}</p>}
            </div>
          </>
        }
        actions={!isFarsTurn && buttons}
      />
    </div>
  );
}
