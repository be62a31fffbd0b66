import type { JSX } from 'preact';
import { Button } from '../../components/ui/Button';
import { goTo } from '../../components/ui/focus';
import { useWords } from '../../components/ui/useWords';
import { labelOf } from '../../engine/core';
import type { Move, Rules } from '../../engine/core';
import type { Words } from '../../i18n';
import { tellSettled } from '../../narration/coach';
import { tellStanding } from '../../narration/game';
import { narrate, tellEnding } from '../../narration/moves';
import { playersBySide } from '../../narration/players';
import { tellSetting } from '../../narration/rules';
import { canStop, isStopped } from '../../state/game/hand';
import { otherResults } from '../../tutor/referee';
import type { OtherResult } from '../../tutor/referee';
import { FinalScores } from './FinalScores';
import type { Studied, TabView } from './view';
import { tellRuling } from './words';

/** Switches that change the result only together go by their preset's name. */
const nameOf = (t: Words, { rules, causes, presets }: OtherResult): string =>
  causes.length === 1 ? tellSetting(t, rules, causes[0]) : t.rules.named({ preset: t.rules[presets[0]]() });

interface Props {
  readonly move: Move;
  readonly others: readonly OtherResult[];
  readonly onChoose: (rules: Rules) => void;
}

/** Why the other person believed otherwise: the same move under each rule that changes it. */
function OtherResults({ move, others, onChoose }: Props): JSX.Element {
  const t = useWords();
  const players = playersBySide(t);
  const tell = ({ result }: OtherResult): string =>
    'move' in result
      ? narrate(t, [result.move], players)
      : `${t.referee.neverPlayed({ pit: labelOf(move.summary.from) })} ${tellEnding(t, result.ending, result.position.board, players)}`;
  return (
    <div class="other-results">
      {others.map((other) => (
        <article>
          <h2>{nameOf(t, other)}</h2>
          <p>{tell(other)}</p>
          <Button onClick={() => onChoose(other.rules)}>{t.referee.playThatWay()}</Button>
        </article>
      ))}
    </div>
  );
}

/** What the last move did, and what other rules say where they differ. It shows no values. */
export function rulingTab({ t, state, now, ask, players }: Studied): TabView {
  const { rules } = state.game;
  const move = now.steps.at(-1)?.move;
  const others = move ? otherResults(move, rules) : [];
  const mayStop = canStop(state, now);
  const settled = mayStop ? tellSettled(t, now.position.board, players)?.text : '';
  const [ruling, story] = [
    tellRuling(t, now, rules, isStopped(state)),
    isStopped(state) ? '' : tellStanding(t, now, rules),
  ];
  const choose = (other: Rules): void => {
    goTo('.analysis .stage-task');
    ask({ kind: 'redo', rules: other });
  };
  return {
    reply: { text: `${ruling} ${story} ${settled}`.trim(), brief: `${ruling} ${settled}`.trim() },
    actions: (
      <>
        {mayStop && <Button onClick={() => ask({ kind: 'stop' })}>{t.game.stop()}</Button>}
        {others.length > 0 && (
          <Button look="quiet" onClick={() => goTo('.other-results')}>
            {t.referee.disagree({ count: others.length, settings: others.map((other) => nameOf(t, other)).join('; ') })}
          </Button>
        )}
      </>
    ),
    panel: (
      <>
        {move && others.length > 0 && <OtherResults {...{ move, others }} onChoose={choose} />}
        {!move?.summary.ending && <FinalScores position={now.position} rules={rules} />}
      </>
    ),
  };
}
