import type { JSX } from 'preact';
import { labelOf } from '../../engine';
import type { Move, Rules } from '../../engine';
import type { Words } from '../../i18n';
import { marksOf } from '../../tutor';
import type { OtherResult } from '../../tutor/referee';
import { Button } from '../ui/Button';
import { BoardView } from '../board/BoardView';
import { goTo } from '../ui/focus';
import { narrate, tellEnding } from '../../narration/moves';
import { playersBySide } from '../../narration/players';
import { tellSetting } from '../../narration/rules';

interface Finding {
  readonly t: Words;
  readonly move: Move;
  readonly others: readonly OtherResult[];
}

interface Props extends Finding {
  readonly onChoose: (rules: Rules) => void;
}

const ID = 'other-results';

/** One line for under the reply, since on a phone the other results are off the screen. */
export function Dissent({ t, move, others }: Finding): JSX.Element {
  const settings = new Set(others.flatMap((other) => other.causes.map((name) => tellSetting(t, other.rules, name))));
  // Following the link would add a history entry, and Back would then show an address that is not this game.
  const goToResults = (event: Event): void => {
    event.preventDefault();
    goTo(`#${ID}`);
  };
  return (
    <p class="dissent">
      {others.length === 0 ? (
        t.referee.allAgree({ pit: labelOf(move.summary.from) })
      ) : (
        <a href={`#${ID}`} onClick={goToResults}>
          {t.referee.disagree({ count: settings.size, settings: [...settings].join('; ') })}
        </a>
      )}
    </p>
  );
}

/** Why the other person believed otherwise: the same move under each rule that changes it. */
export function OtherResults({ t, move, others, onChoose }: Props): JSX.Element | null {
  if (others.length === 0) return null;
  const players = playersBySide(t);
  const pit = labelOf(move.summary.from);
  return (
    <section class="other-results" id={ID}>
      <h2>{t.referee.otherResults({ pit })}</h2>
      {others.map(({ result, rules: other, causes, presets }) => (
        <article>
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
