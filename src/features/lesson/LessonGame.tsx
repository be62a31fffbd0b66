import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { listen } from '../../browser/events';
import { pitOf } from '../../engine/core';
import type { Game } from '../../engine/core';
import { inHand } from '../../gameplay';
import { wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { tellMoment, tellSuggestion } from '../../narration/firstGame';
import { tellMoveShown, tellRefused } from '../../narration/moves';
import { readerAgainst } from '../../narration/players';
import { gentleMove, momentsIn, newChance, plainMove } from '../../tutor/firstGame';
import { BoardStage } from '../../components/board/BoardStage';
import { afterPause } from '../../components/board/pause';
import { REDONE, awardGrade } from '../../components/exercise/progress';
import { useFreePlay } from '../../components/game/useFreePlay';
import { useGameView } from '../../components/game/useGameView';
import { Button } from '../../components/ui/Button';
import { stepFrame } from '../../components/player/stepFrame';
import type { Place } from '../../components/player/stepFrame';

interface Props {
  readonly locale: Locale;
  readonly place: Place;
  readonly first: Game;
  readonly children?: ComponentChildren;
}

/** A whole game, in which the coach stops to tell each rule as it first comes up. */
export function LessonGame({ locale, place, first, children }: Props): JSX.Element {
  const t = wordsFor(locale);
  const { goOn, hasSteps, ...frame } = stepFrame(t, place);
  const { rules } = first;
  const players = readerAgainst(t, 'a');
  const { state: hand, ask, open } = useFreePlay(first, undefined, 'second');
  const { now, position, playback } = useGameView(hand);
  const moves = now.steps.flatMap(({ move }) => move ?? []);
  const met = useMemo(() => momentsIn(moves, rules), [now]);
  const [last, moment] = [moves.at(-1), met.at(-1)];
  // Each holds the state of the game in which it was asked for.
  const [passed, setPassed] = useState<object>();
  const [hinted, setHinted] = useState<object>();

  const isOver = position.turn === 'end';
  const isStopped = moment === 'capture' && passed !== now;
  const isDue = position.turn === 'b' && playback.isAtEnd && !isStopped;
  useEffect(() => {
    if (isOver) awardGrade(place.id);
    if (!isDue) return undefined;
    const pit = pitOf(gentleMove(position, rules, met).summary.from);
    const reply = (): void => ask({ kind: 'reply', action: { kind: 'sow', side: 'b', pit }, asked: hand.game });
    return afterPause(playback.speed, reply);
  }, [now, isDue]);
  useEffect(() => listen([REDONE], () => open(inHand(first))), []);

  const isReaders = position.turn === 'a';
  const chance = isReaders && last && !moment ? newChance(position, rules, met) : undefined;
  const suggested = isReaders && hinted === now ? (chance ?? plainMove(position, rules)) : chance;
  const refusal = hinted === now ? undefined : tellRefused(t, hand);
  const story = moment && last ? tellMoment(t, moment, last, rules) : tellMoveShown(t, last, players);
  const reply = refusal
    ? { text: refusal }
    : suggested
      ? tellSuggestion(t, suggested, hinted === now ? undefined : last)
      : story;
  const hasNext = playback.isAtEnd && (isStopped || (isOver && frame.isScreen));

  return (
    <BoardStage
      {...frame}
      {...{ t, playback, reply }}
      id={place.id}
      class="show"
      result={isOver ? 'solved' : 'open'}
      task={children}
      board={{
        scene: { position, marks: reply.marks },
        players,
        playable: isReaders ? 'a' : undefined,
        onTap: (cell) => (isStopped ? setPassed(now) : ask({ kind: 'tap', cell })),
      }}
      actions={
        <>
          {hasNext ? (
            <Button look="main" onClick={isStopped ? () => setPassed(now) : goOn}>
              {t.exercise.next()}
            </Button>
          ) : (
            !isOver && (
              <Button isDisabled={!isReaders} onClick={() => setHinted(now)}>
                {t.exercise.hint()}
              </Button>
            )
          )}
          {last && (
            <Button look="quiet" onClick={() => ask({ kind: 'undo' })}>
              {t.game.undo()}
            </Button>
          )}
          {!isOver && hasSteps && (
            <Button look="quiet" isOnward onClick={goOn}>
              {t.exercise.skip()}
            </Button>
          )}
        </>
      }
    />
  );
}
