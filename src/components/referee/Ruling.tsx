import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatMoves, isOver, isStartingBoard } from '../../engine';
import type { GameState } from '../../engine';
import type { Words } from '../../i18n';
import { AfterPaint } from '../AfterPaint';
import { Button } from '../Button';
import { LiveBoard } from '../playback/LiveBoard';
import { usePlayback } from '../playback/usePlayback';
import { tellRefusal } from '../telling/narrate';
import { playersBySide } from '../telling/players';
import { tellRules } from '../telling/rules';
import { BestMoves } from './BestMoves';
import { FinalScores } from './FinalScores';
import { Dissent, OtherResults } from './OtherResults';
import type { RefereeState, Request } from './state';
import { tellStanding } from './words';

interface Props {
  readonly t: Words;
  readonly state: RefereeState;
  readonly replayed: GameState;
  readonly dispatch: (request: Request) => void;
  /** Takes the focus to the board, for a button that is about to go away. */
  readonly showBoard: () => void;
}

/** The board, and all that the referee has to say about it. */
export function Ruling({ t, state, replayed, dispatch, showBoard }: Props): JSX.Element {
  const { game, refused, isFresh, replaced } = state;
  const { rules } = game;
  const { position, steps, canSwap } = replayed;
  const move = steps.at(-1)?.move;
  const maySwap = rules.pie && isStartingBoard(game.start) && steps.every(({ person }) => person === 'first');
  const played = useMemo(() => (move ? [move] : []), [move]);
  const playback = usePlayback(played, !isFresh);

  // A board copied with an empty row still names a side to move, but has no move to offer.
  const { a, b } = playersBySide(t);
  const turn = isOver(position, rules) && !move ? t.board.gameOver() : a.turn;
  const players = { a: { ...a, turn }, b: { ...b, turn } };
  const moves = steps.map(({ action }) =>
    action.kind === 'swap' ? t.referee.swapMove() : formatMoves([action]).toUpperCase(),
  );

  return (
    <>
      <div class="card">
        <p class="rules-note">{tellRules(t, rules)}</p>
        <LiveBoard
          t={t}
          scene={{ position }}
          players={players}
          tabStops={position.turn === 'b' ? 'b' : 'a'}
          onTap={(cell) => dispatch({ kind: 'tap', cell })}
          canTapAhead
          playback={playback}
          feedback={{ text: refused ? tellRefusal(t, refused.reason, refused.cell) : tellStanding(t, replayed, rules) }}
        >
          {move && <Dissent t={t} move={move} rules={rules} />}
          <Button onClick={() => dispatch({ kind: 'undo' })} isDisabled={steps.length === 0 && !replaced}>
            {t.referee.undo()}
          </Button>
          <Button onClick={() => dispatch({ kind: 'restart' })}>{t.referee.restart()}</Button>
          {canSwap && (
            <Button
              isPrimary
              onClick={() => {
                dispatch({ kind: 'swap' });
                showBoard();
              }}
            >
              {t.referee.swap()}
            </Button>
          )}
        </LiveBoard>
        {moves.length > 0 && <p class="help">{t.referee.movesSoFar({ moves: moves.join(', ') })}</p>}
      </div>
      <AfterPaint change={isFresh === true && game}>
        {move && (
          <OtherResults
            t={t}
            move={move}
            rules={rules}
            onChoose={(other) => {
              dispatch({ kind: 'redo-under', rules: other });
              showBoard();
            }}
          />
        )}
        {position.turn !== 'end' && !isOver(position, rules) && (
          <BestMoves t={t} position={position} mover={position.turn} rules={rules} maySwap={maySwap} />
        )}
        {!move?.summary.ending && <FinalScores t={t} position={position} rules={rules} />}
      </AfterPaint>
    </>
  );
}
