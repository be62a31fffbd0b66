import type { JSX } from 'preact';
import { withSeating } from '../../browser/address/seating';
import { useTask } from '../../browser/useTask';
import { BoardView } from '../../components/board/BoardView';
import { Upright } from '../../components/board/upright';
import { savedValuation } from '../../state/analysis/reviews';
import { packLine } from '../../storage/records/line';
import { searchIn, valuationOf } from '../../components/review/valuing';
import { LinkButton } from '../../components/ui/Button';
import { useWords } from '../../components/ui/useWords';
import { formatLink } from '../../engine/core';
import { pathTo } from '../../i18n';
import { tellHighlight } from '../../narration/review';
import { humansIn } from '../../state/game/match';
import type { KalahMatch } from '../../state/game/play';
import { findHighlight } from '../../tutor/review/highlight';
import type { Highlight } from '../../tutor/review/highlight';
import { NODES_A_MOVE } from '../../tutor/review/valuation';
import { analysisQuery } from './analysisLink';
import type { CoachedGame } from './useCoachedGame';

/** The reader's best move is found first. The rest of the review is worked out while they look at it. */
function useHighlight(match: KalahMatch): Highlight | undefined {
  const { game } = match;
  const subject = `${formatLink(game)} ${humansIn(match)}`;
  const finding = useTask(subject, (_, signal) => {
    const [saved, search] = [savedValuation(packLine(game)), searchIn(game, signal)];
    return findHighlight(
      game,
      humansIn(match),
      async ({ before }, index) => saved?.[index] ?? search(before, NODES_A_MOVE),
    );
  });
  const isDue = finding.status === 'done' && game.actions.length > 0;
  useTask(isDue ? subject : undefined, (_, signal) => valuationOf(game, humansIn(match), signal));
  return finding.status === 'done' ? finding.value : undefined;
}

/** The best move of a finished game, on a small board. Until that is found, the board is the last one. */
export function BestMove({ game }: { game: CoachedGame }): JSX.Element {
  const t = useWords();
  const { match, position, players, people, bottom } = game;
  const best = useHighlight(match);
  const told = best && tellHighlight(t, best);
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
        <LinkButton look="quiet" href={pathTo(t.locale, `/analysis/?${withSeating(analysisQuery(match))}`)}>
          {t.play.seeReview()}
        </LinkButton>
      )}
    </div>
  );
}
