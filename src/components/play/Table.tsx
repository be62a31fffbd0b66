import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { finish, replay, sideOf } from '../../engine';
import type { Words } from '../../i18n';
import { Button } from '../Button';
import { LiveBoard } from '../playback/LiveBoard';
import { usePlayback } from '../playback/usePlayback';
import { rowLabels, tellResult } from '../telling/narrate';
import { Prompt } from './Prompt';
import { focusBoard, focusReview } from './focus';
import { gameSoFar, isHuman, personToMove } from './match';
import { playersOf } from './people';
import type { People } from './people';
import { undoPoint } from './state';
import type { PlayRequest, PlayState } from './state';
import { tellStory } from './story';
import { useCoach } from './useCoach';
import { useComputer } from './useComputer';

interface Props {
  readonly t: Words;
  readonly state: PlayState;
  readonly dispatch: (request: PlayRequest) => void;
  readonly people: People;
  readonly hasCoach: boolean;
  readonly onPlayAgain: () => void;
}

/** The board, the coach and the computer. */
export function Table({ t, state, dispatch, people, hasCoach, onPlayAgain }: Props): JSX.Element {
  const { match, cause, replayed = 1, hasStayed } = state;
  const { rules, actions } = match.game;
  const now = useMemo(() => replay(gameSoFar(match)), [match]);
  const position = useMemo(() => finish(now.position, rules)?.position ?? now.position, [now]);
  const played = useMemo(() => now.steps.slice(-replayed).flatMap(({ move }) => move ?? []), [now]);
  const canUndo = useMemo(() => undoPoint(match) !== undefined, [match]);
  const playback = usePlayback(played, cause !== 'played');

  const players = playersOf(people, now.swapped);
  const bottom = sideOf(match.seat, now.swapped);
  const mover = personToMove(now, rules);
  const side = mover ? sideOf(mover, now.swapped) : bottom;
  const isHumansTurn = mover !== undefined && isHuman(match, mover);
  const canRedo = match.at < actions.length;
  const canSwap = now.canSwap && !hasStayed;
  const lastMover = now.steps.at(-1)?.person;

  // With moves left to redo, the computer waits: its move would replace them.
  const retry = useComputer(mover && !isHumansTurn && !canRedo ? match : undefined, playback, dispatch);
  const coach = useCoach(t, { position, rules, players, canSwap }, hasCoach && isHumansTurn);
  const { feedback, earlier } = tellStory(t, state, now, people);

  // These buttons go away when pressed, so each hands the focus to the board.
  const button = (text: string, onClick: () => void, isPrimary = false): JSX.Element => (
    <Button
      isPrimary={isPrimary}
      onClick={() => {
        onClick();
        // After the render, since a swap turns the board round.
        queueMicrotask(focusBoard);
      }}
    >
      {text}
    </Button>
  );

  const idle = hasCoach ? t.coach.tip(rowLabels(side)) : t.play.pick(rowLabels(side));

  // Always one `Prompt`, since a screen reader may skip a live region that is replaced.
  function prompt(): JSX.Element {
    if (!playback.isAtEnd) return <Prompt idle={playback.isRunning ? t.play.watch() : t.play.paused()} />;
    if (!mover) {
      return (
        <Prompt idle={<strong class="score">{tellResult(t, position.board, players)}</strong>}>
          {actions.length > 0 && <Button onClick={focusReview}>{t.play.seeReview()}</Button>}
          {button(t.play.playAgain(), onPlayAgain, true)}
        </Prompt>
      );
    }
    if (retry) return <Prompt alert={t.play.failed()}>{button(t.play.retry(), retry, true)}</Prompt>;
    if (!isHumansTurn && canRedo) {
      return (
        <Prompt idle={t.play.lookingBack({ number: match.at, total: actions.length })}>
          {button(t.play.playOn(), () => dispatch({ kind: 'playOn' }))}
        </Prompt>
      );
    }
    if (!isHumansTurn) return <Prompt idle={t.play.thinking()} />;
    if (!canSwap) return <Prompt remark={coach.remark} idle={idle} />;

    const { isReader, name } = people.second;
    const offer = { lead: isReader ? t.play.offer() : t.play.offerTo({ name }), text: t.play.pieRule() };
    return (
      <Prompt remark={{ ...offer, tone: 'hint' }}>
        {button(t.play.swap(), () => dispatch({ kind: 'swap' }))}
        {button(t.play.stay(), () => dispatch({ kind: 'stay' }))}
      </Prompt>
    );
  }

  const underBoard = (
    <>
      <div class="actions turn-actions with-script">
        <Button onClick={() => dispatch({ kind: 'undo' })} isDisabled={!canUndo}>
          {t.play.undo()}
        </Button>
        <Button onClick={() => dispatch({ kind: 'redo' })} isDisabled={!canRedo}>
          {t.play.redo()}
        </Button>
        {hasCoach && (
          <Button
            isDisabled={!isHumansTurn}
            onClick={() => {
              playback.skip();
              coach.askForHint();
            }}
          >
            {t.coach.hint()}
          </Button>
        )}
      </div>
      {prompt()}
      {hasCoach && canSwap && isHumansTurn && playback.isAtEnd && <Prompt remark={coach.remark} idle={idle} />}
    </>
  );

  return (
    <div id="table" {...coach.listeners}>
      <LiveBoard
        t={t}
        scene={{ position, marks: coach.remark?.marks }}
        players={players}
        bottom={bottom}
        tabStops={isHumansTurn ? side : bottom}
        onTap={(cell) => dispatch({ kind: 'tap', cell })}
        canTapAhead={isHumansTurn && !canSwap && lastMover !== undefined && isHuman(match, lastMover)}
        playback={playback}
        feedback={feedback}
        choices={underBoard}
      >
        {earlier && (
          <p class="earlier">
            <strong>{t.play.earlier()}</strong> {earlier}
          </p>
        )}
      </LiveBoard>
    </div>
  );
}
