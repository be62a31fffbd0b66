import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Face } from '../../components/game/Face';
import { GameStage } from '../../components/game/GameStage';
import { useGame, useStagedGame } from '../../components/game/useGame';
import type { StagedGame } from '../../components/game/useGame';
import { KALAH } from '../../components/game/useGameView';
import { markStep, useStepFrame } from '../../components/player/useStepFrame';
import type { StepPlace } from '../../components/player/useStepFrame';
import { Button } from '../../components/ui/Button';
import { useWords, withLocale } from '../../components/ui/useWords';
import { storeOf } from '../../engine/core';
import type { Board, Game, Move } from '../../engine/core';
import type { Words } from '../../i18n';
import { tellGameRefusal } from '../../narration/brief';
import { readerAndChick } from '../../narration/firstGame';
import { tellFirstGame, tellRace } from '../../narration/lessonGame';
import type { Reply } from '../../narration/reply';
import { movesIn } from '../../state/game/hand';
import { chicksMove, isWaitingToBeRead, lessonGame } from '../../state/game/lessonGame';
import { phaseOf, resultOf } from '../../state/game/match';

interface Props {
  readonly place: StepPlace;
  readonly first: Game;
  readonly raceTo?: number;
  readonly children?: ComponentChildren;
}

type Staged = StagedGame<'lesson', Move>;

function useReply({ match, now, position, side }: Staged, goal?: number): Reply {
  const t = useWords();
  const [{ rules }, wantsHint] = [match.game, match.wantsHint === true && side !== undefined];
  const told = useMemo(() => {
    const scene = { position, rules, moves: movesIn(now.steps), wantsHint };
    return goal ? tellRace(t, scene, goal) : tellFirstGame(t, scene);
  }, [t, position, rules, now, wantsHint, goal]);
  return tellGameRefusal(t, match) ?? told;
}

interface Moment {
  readonly isPaused: boolean;
  readonly isRace: boolean;
  /** On one page there is no next step to go on to. */
  readonly goOn?: (() => void) | false;
}

/** The way on after a new rule, or at the game's end. */
function mainActions(t: Words, { match, ask }: Staged, { isPaused, isRace, ...step }: Moment): JSX.Element | undefined {
  const isOver = phaseOf(match) === 'over';
  const isLost = isOver && isRace && resultOf(match) === 'lost';
  const goOn = isPaused ? () => ask({ kind: 'read' }) : isOver && step.goOn;
  if (!isLost && !goOn) return undefined;
  return (
    <>
      {isLost && (
        <Button look="main" onClick={() => ask({ kind: 'restart' })}>
          {t.exercise.retry()}
        </Button>
      )}
      {goOn && (
        <Button look={isLost ? 'quiet' : 'main'} onClick={goOn}>
          {t.exercise.next()}
        </Button>
      )}
    </>
  );
}

/** How far each has come, a stone for each stone in their store. The reply says the same in words. */
function RaceTrack({ board, goal }: { board: Board; goal: number }): JSX.Element {
  const players = readerAndChick(useWords());
  return (
    <div class="race-track" aria-hidden="true">
      {(['b', 'a'] as const).map((side) => (
        <p>
          {players[side].name}
          <svg viewBox={`0 0 ${goal * 10} 10`}>
            {Array.from({ length: goal }, (_, at) => (
              <circle
                cx={at * 10 + 5}
                cy="5"
                r="4.2"
                fill={at < board[storeOf(side)] ? `url(#stone-${at % 5})` : undefined}
              />
            ))}
          </svg>
        </p>
      ))}
    </div>
  );
}

/** A race or a whole game, as a step of a lesson. */
export const LessonGame = withLocale(function LessonGame({ place, first, raceTo, children }: Props): JSX.Element {
  const t = useWords();
  const { goOn, hasSteps, ...frame } = useStepFrame(place);
  const step = { id: place.id, first, goal: raceTo };
  const game = useGame<'lesson'>((pace) =>
    lessonGame(
      step,
      pace(async (match) => chicksMove(step, match)),
      (isOver) => markStep(isOver ? place.next : place.id),
    ),
  );
  const staged = useStagedGame(game, KALAH);
  const { match, now, position, playback, ask } = staged;
  const reply = useReply(staged, raceTo);
  const isOver = phaseOf(match, now) === 'over';
  const isSeen = isOver && playback.isAtEnd;
  const isPaused = useMemo(() => isWaitingToBeRead(raceTo, match), [match, raceTo]);
  const { board } = playback.frames.at(playback.index)?.position ?? position;

  return (
    <GameStage
      {...frame}
      reply={reply}
      aside={undefined}
      staged={{ ...staged, phase: isSeen ? 'over' : undefined }}
      id={place.id}
      class="show with-chick"
      result={isOver ? 'solved' : 'open'}
      task={
        <>
          <Face rung="rung-1" mood={isSeen ? 'glad' : 'calm'} />
          {children}
        </>
      }
      board={{
        players: readerAndChick(t),
        isInGame: true,
        ...((isPaused || isOver) && { onTap: () => ask({ kind: 'read' }) }),
      }}
      marks={reply.marks}
      underBoard={raceTo && <RaceTrack board={board} goal={raceTo} />}
      canUndo={match.at > 0}
      onHint={isOver ? undefined : () => ask({ kind: 'hint' })}
      main={
        playback.isAtEnd &&
        mainActions(t, staged, { isPaused, isRace: raceTo !== undefined, goOn: frame.isScreen && goOn })
      }
      actions={
        !isOver &&
        hasSteps && (
          <Button look="quiet" isOnward onClick={goOn}>
            {t.exercise.skip()}
          </Button>
        )
      }
    />
  );
});
