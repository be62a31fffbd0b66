import { chooseAction, solve, THINKING_NODES, valueMoves } from '../../engine/solver/core';
import { evaluate } from '../../engine/solver/evaluate';
import { proveWin } from '../../tutor/proveWin';
import { answerWith } from '../answering';
import type { Finding, Question } from './protocol';

function answer(question: Question): Finding {
  const nodes = Math.min(question.nodes ?? THINKING_NODES, 20 * THINKING_NODES);
  switch (question.kind) {
    case 'solve':
      return solve(question.position, question.rules, { nodes });
    case 'valueMoves':
      return valueMoves(question.position, question.rules, { nodes });
    case 'evaluate':
      return evaluate(question.position, question.rules, { nodes });
    case 'proveWin':
      return proveWin(question.position, question.rules, (position) => solve(position, question.rules, { nodes }));
    case 'chooseAction':
      return chooseAction(question.game, question.level, { seed: question.seed, nodes });
  }
}

answerWith(answer);
