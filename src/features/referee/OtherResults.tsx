import type { JSX } from 'preact';
import { BoardView } from '../../components/board/BoardView';
import { Button } from '../../components/ui/Button';
import { Fold } from '../../components/ui/Fold';
import { useWords } from '../../components/ui/useWords';
import { labelOf } from '../../engine/core';
import type { Move, Rules } from '../../engine/core';
import type { Words } from '../../i18n';
import { narrate, tellEnding } from '../../narration/moves';
import { playersBySide } from '../../narration/players';
import { tellSetting } from '../../narration/rules';
import { marksOf } from '../../tutor';
import type { OtherResult } from '../../tutor/referee';

interface Props {
  readonly move: Move;
  readonly others: readonly OtherResult[];
  readonly onChoose: (rules: Rules) => void;
}

/** Switches that change the result only together go by their preset's name. */
function nameOf(t: Words, { rules, causes, presets }: OtherResult): string {
  return causes.length === 1 ? tellSetting(t, rules, causes[0]) : t.rules.named({ preset: t.rules[presets[0]]() });
}

/** Why the other person believed otherwise: the same move under each rule that changes it. */
export function OtherResults({ move, others, onChoose }: Props): JSX.Element {
  const t = useWords();
  const players = playersBySide(t);
  const pit = labelOf(move.summary.from);
  if (others.length === 0) return <p class="help">{t.referee.allAgree({ pit })}</p>;
  const names = others.map((other) => nameOf(t, other));
  return (
    <Fold class="other-results" title={t.referee.disagree({ count: names.length, settings: names.join('; ') })}>
      {others.map(({ result, rules: other, causes, presets }, place) => (
        <article>
          <h2>{names[place]}</h2>
          {causes.length === 1 && presets.length > 0 && (
            <p class="help">{t.referee.asIn({ presets: t.list(presets.map((preset) => t.rules[preset]())) })}</p>
          )}
          <BoardView
            players={players}
            scene={{ position: result.position, marks: 'move' in result ? { ...marksOf(result.move), route: [] } : {} }}
          />
          <p>
            {'move' in result
              ? narrate(t, [result.move], players)
              : `${t.referee.neverPlayed({ pit })} ${tellEnding(t, result.ending, result.position.board, players)}`}
          </p>
          <Button onClick={() => onChoose(other)}>{t.referee.playThatWay()}</Button>
        </article>
      ))}
    </Fold>
  );
}
