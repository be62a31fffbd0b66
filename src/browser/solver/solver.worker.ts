import { bestTurn, chooseAction, solve, THINKING_NODES, TURN_NODES, valueMoves } from '../../engine/solver/core';
import { answerWith } from '../answering';
import type { Finding, Question } from './protocol';

function answer(question: Question): Finding {
  const nodes = Math.min(question.nodes ?? THINKING_NODES, 4 * THINKING_NODES);
  switch (question.kind) {
    case 'solve':
      return solve(question.position, question.rules, { nodes });
    case 'valueMoves':
      return valueMoves(question.position, question.rules, { nodes });
    case 'bestTurn':
      return bestTurn(question.position, question.rules, { nodes: TURN_NODES });
    case 'chooseAction':
      return chooseAction(question.game, question.level, { seed: question.seed, nodes });
  }
}

answerWith(answer);
