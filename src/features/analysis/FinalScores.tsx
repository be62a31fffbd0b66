import type { JSX } from 'preact';
import { useWords } from '../../components/ui/useWords';
import { isOver } from '../../engine/core';
import type { Position, Rules } from '../../engine/core';
import { tellResult } from '../../narration/moves';
import { playersBySide } from '../../narration/players';
import { tellSetting } from '../../narration/rules';
import { finalScores, isEndDisputed } from '../../tutor/referee';

interface Props {
  readonly position: Position;
  readonly rules: Rules;
}

/** For a board with an empty row and stones left over: the result under each leftovers rule. */
export function FinalScores({ position, rules }: Props): JSX.Element | null {
  const t = useWords();
  const scores = finalScores(position, rules);
  if (!scores[0]?.ending.leftovers) return null;
  return (
    <details class="final-scores">
      <summary>{t.referee.finalScore()}</summary>
      {isEndDisputed(position, rules) && (
        <p>{isOver(position, rules) ? t.referee.somePlayOn() : t.referee.someStop()}</p>
      )}
      <table>
        <tbody>
          {scores.map((score) => (
            <tr class={score.rules.leftovers === rules.leftovers ? 'chosen' : ''}>
              <th scope="row">
                {tellSetting(t, score.rules, 'leftovers')}
                {score.rules.leftovers === rules.leftovers && <small>{t.referee.yourRule()}</small>}
              </th>
              <td>{tellResult(t, score.position.board, playersBySide(t))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
