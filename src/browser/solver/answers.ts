// What the worker makes of each question.
import { pitOf, replay } from '../../engine/core';
import { chooseAction, seededRandom, solve, THINKING_NODES, valueMoves } from '../../engine/solver/core';
import { bookValues } from '../../engine/solver/book';
import { evaluate } from '../../engine/solver/evaluate';
import { provedMove } from '../../engine/solver/proof';
import { isWonFor, valuesForHint } from '../../engine/solver/solver';
import { variedDefense } from '../../engine/solver/styles';
import { firstSlip } from '../../tutor/keepingTheWin';
import { proveWin } from '../../tutor/proveWin';
import type { Finding, Question } from './protocol';

function slipIn({ game, from }: Question<'slip'>, nodes: number): Finding<'slip'> {
  return firstSlip(
    replay(game).steps.flatMap(({ move }) => move ?? []),
    from,
    ({ before, summary }) => {
      const known = bookValues(before, game.rules) ?? [provedMove(before, game.rules)];
      const value = known.find((each) => each?.pit === pitOf(summary.from));
      return value && value.margin > 0;
    },
    (position, isQuick) => isWonFor('a', position, game.rules, isQuick ? 0 : nodes),
  );
}

export function answer(question: Question): Finding {
  const nodes = Math.min(question.nodes ?? THINKING_NODES, 20 * THINKING_NODES);
  switch (question.kind) {
    case 'solve':
      return solve(question.position, question.rules, { nodes });
    case 'valueMoves':
      return valueMoves(question.position, question.rules, { nodes });
    case 'hint':
      return valuesForHint(question.position, question.rules, nodes);
    case 'evaluate':
      return evaluate(question.position, question.rules, { nodes });
    case 'proveWin':
      return proveWin(question.position, question.rules, (position) => solve(position, question.rules, { nodes }));
    case 'chooseAction':
      return chooseAction(question.game, question.level, { seed: question.seed, nodes });
    case 'defend':
      return variedDefense(question.position, { rules: question.rules, random: seededRandom(question.seed), nodes });
    case 'slip':
      return slipIn(question, nodes);
  }
}
