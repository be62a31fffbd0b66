import type { JSX } from 'preact';
import { useGame } from '../../../components/game/useGame';
import { useWords, withLocale } from '../../../components/ui/useWords';
import type { ModelMove } from '../../../content/howToWin';
import type { Action } from '../../../engine/core';
import type { Rung } from '../../../engine/ladder';
import type { Reply } from '../../../narration/reply';
import { judgedGame } from '../../../state/game/judgedGame';
import type { Judge, JudgedMatch, JudgedRequest } from '../../../state/game/judgedGame';
import { bestMargin } from '../../../tutor/coach';
import type { Slip } from '../../../tutor/keepingTheWin';
import { JudgedStage } from './JudgedStage';

const TURNS = ['open', 'capture', 'chain', 'keep', 'wait', 'finish'] as const;

const pitIn = (action?: Action): number | false => action?.kind === 'sow' && action.pit;
const isTheirs = (action?: Action): boolean => action?.kind === 'sow' && action.side === 'b';

const judgeBy =
  (moves: readonly ModelMove[]): Judge =>
  async ({ actions }) => {
    const at = actions.findIndex((action, place) => pitIn(action) !== pitIn(moves.at(place)?.action));
    return at < 0 ? undefined : { kind: 'lesser', at, backTo: at };
  };

/** One whole game, in which the reader guesses each of the winner's moves. */
export const ModelGame = withLocale(function ModelGame({ moves }: { moves: readonly ModelMove[] }): JSX.Element {
  const t = useWords();
  const game = useGame<Rung, JudgedMatch<Rung>, JudgedRequest<Rung>>((pace) =>
    judgedGame({
      name: 'model-game',
      opponent: 'rung-3',
      choose: pace(async ({ at }) => moves[at].action),
      judge: judgeBy(moves),
    }),
  );
  const { actions } = game.match.game;
  // The next clue comes when the other side has finished its turn.
  const turn = actions.filter((action, at) => isTheirs(action) && !isTheirs(moves.at(at + 1)?.action)).length;

  function tellSlip({ at }: Slip): Reply {
    const { values } = moves[at];
    const margin = values.find(({ pit }) => pit === pitIn(actions[at]))?.margin ?? 0;
    const outcome = (['loses', 'ties', 'wins'] as const)[Math.sign(margin) + 1];
    const text = `${t.win[outcome]({ count: Math.abs(margin) })} ${t.win.bestWins({ count: bestMargin(values) })}`;
    return { tone: 'miss', lead: t.win.notBest(), text };
  }

  const [title, clue] = [t.win.turn({ number: turn + 1, total: TURNS.length }), t.winClues[TURNS[turn]]()];
  return <JudgedStage {...{ game, title, clue, tellSlip }} isSet />;
});
