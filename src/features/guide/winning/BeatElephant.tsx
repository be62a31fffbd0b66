import type { JSX } from 'preact';
import { askSolver } from '../../../browser/solver/client';
import { useGame } from '../../../components/game/useGame';
import { useWords, withLocale } from '../../../components/ui/useWords';
import type { Rung } from '../../../engine/ladder';
import type { Reply } from '../../../narration/reply';
import type { Chooser } from '../../../state/game/activity';
import { replayOf } from '../../../state/game/hand';
import { judgedGame } from '../../../state/game/judgedGame';
import type { Judge, JudgedMatch, JudgedRequest } from '../../../state/game/judgedGame';
import type { Slip } from '../../../tutor/keepingTheWin';
import { JudgedStage } from './JudgedStage';

/** As many as Elephant has in any game. */
const NODES = 1_000_000;

const defend: Chooser<Rung> = async (match, signal) => {
  const [{ position }, seed] = [replayOf(match), Math.floor(Math.random() * 2 ** 31)];
  const pit = await askSolver({ kind: 'defend', position, rules: match.game.rules, seed, nodes: NODES }, signal);
  return { kind: 'sow', side: 'b', pit };
};

const judge: Judge = (game, from, signal) => askSolver({ kind: 'slip', game, from, nodes: NODES }, signal);

/** The reader goes first against the top rung, and hears of it at once when the win is in danger. */
export const BeatElephant = withLocale(function BeatElephant(): JSX.Element {
  const t = useWords();
  const game = useGame<Rung, JudgedMatch<Rung>, JudgedRequest<Rung>>((pace) =>
    judgedGame({ name: 'beat-elephant', opponent: 'rung-8', choose: pace(defend), judge }),
  );
  const tellSlip = ({ kind }: Slip): Reply => {
    if (kind === 'offPath') return { tone: 'hint', text: t.win.offPath() };
    return { tone: 'miss', lead: t.coach.watchOut(), text: kind === 'gone' ? t.win.gone() : t.win.letsGo() };
  };
  return <JudgedStage {...{ game, tellSlip }} title={t.play['rung-8']()} clue={t.win.challenge()} />;
});
