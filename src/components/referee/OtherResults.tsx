import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { labelOf } from '../../engine';
import type { Move, Rules } from '../../engine';
import type { Words } from '../../i18n';
import { marksOf } from '../../tutor';
import { otherResults } from '../../tutor/referee';
import { Button } from '../Button';
import { BoardView } from '../board/BoardView';
import { narrate, tellEnding } from '../telling/narrate';
import { playersBySide } from '../telling/players';
import { tellSetting } from '../telling/rules';

interface Props {
  readonly t: Words;
  readonly move: Move;
  readonly rules: Rules;
  readonly onChoose: (rules: Rules) => void;
}

/** Why the other person believed otherwise: the same move under each rule that changes it. */
export function OtherResults({ t, move, rules, onChoose }: Props): JSX.Element {
  const players = playersBySide(t);
  const others = useMemo(() => otherResults(move, rules), [move, rules]);
  const pit = labelOf(move.summary.from);
  if (others.length === 0) return <p class="all-agree">{t.referee.allAgree({ pit })}</p>;

  return (
    <section class="other-results">
      <h2>{t.referee.otherResults({ pit })}</h2>
      {others.map(({ result, rules: other, causes, presets }) => (
        <article class="card">
          <h3>{causes.map((name) => tellSetting(t, other, name)).join('; ')}</h3>
          {presets.length > 0 && (
            <p class="help">{t.referee.asIn({ presets: t.list(presets.map((preset) => t.rules[preset]())) })}</p>
          )}
          <BoardView
            t={t}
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
    </section>
  );
}
