import type { JSX } from 'preact';
import { BoardView } from '../../components/board/BoardView';
import { Upright } from '../../components/board/upright';
import { Button } from '../../components/ui/Button';
import { useWords } from '../../components/ui/useWords';
import { tellReviewMoment } from '../../narration/review';
import type { Reviewing } from './review/useReview';
import type { CoachedGame } from './useCoachedGame';

/** The best move of a finished game, on a small board. Until that is found, the board is the last one. */
export function BestMove({ game, reviewing }: { game: CoachedGame; reviewing: Reviewing }): JSX.Element {
  const t = useWords();
  const { match, position, players, people, bottom } = game;
  const best = reviewing.highlight.status === 'done' ? reviewing.highlight.value : undefined;
  const told = best && tellReviewMoment(t, best);
  const scene = best ? { position: best.move.before, marks: told?.marks } : { position };
  const player = best && people[best.person];
  return (
    <div class="best-move">
      <Upright.Provider value={false}>
        <BoardView {...{ scene, position, players, bottom }} isInGame />
      </Upright.Provider>
      <p>
        {player && <small>{player.isReader ? t.gameEnd.yourBest() : t.gameEnd.bestBy({ name: player.name })}</small>}{' '}
        {told?.text}
      </p>
      {match.at > 0 && (
        <Button look="quiet" onClick={() => reviewing.show(0)}>
          {t.play.seeReview()}
        </Button>
      )}
    </div>
  );
}
