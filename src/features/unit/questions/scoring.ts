import { labelOf, stonesInPits, stonesInRow, totalStones } from '../../../engine/core';
import { MINE, THEIRS, moveOf, positionOf, sownIn } from './kinds';
import type { Workings } from './kinds';

export const SCORING = {
  capture(source, { u, rules }) {
    const move = moveOf(source, rules);
    const { from, taken, captured } = move.summary;
    const [before, count] = [move.before.board[MINE], move.position.board[MINE]];
    return {
      text: u.asks.capture({ pit: labelOf(from) }),
      ...sownIn(move),
      equation: `${before} + [${captured - taken}] + [${taken}] = [${count}]`,
      answer: u.answers.stones({ count }),
      replies: [
        { says: String(count), ask: u.replies.otherOrder() },
        { says: String(before + taken), ask: u.replies.lastStoneToo() },
        { says: String(captured), ask: u.replies.alreadyStored() },
      ],
    };
  },
  isCapture(source, { u, rules }) {
    const move = moveOf(source, rules);
    const { from, landing, last } = move.summary;
    if (landing === 'store' || landing === 'captures-off')
      throw new Error(`No capture is in question: ${source.board}`);
    const answer = u.answers[landing]({ pit: labelOf(last) });
    return { text: u.asks.isCapture({ pit: labelOf(from) }), ...sownIn(move), answer };
  },
  sweep(source, { u, rules }) {
    const move = moveOf(source, rules);
    const { board } = move.before;
    const [left, count] = [stonesInRow(board, 'b'), move.position.board[THEIRS]];
    return {
      text: u.asks.sweep({ pit: labelOf(move.summary.from) }),
      ...sownIn(move),
      equation: `${board[THEIRS]} + [${left}] = [${count}]`,
      answer: u.answers.stones({ count }),
      replies: [
        { says: String(count), ask: u.replies.whoWins() },
        { says: String(board[THEIRS]), ask: u.replies.leftovers() },
        { says: String(left), ask: u.replies.alreadyStored() },
      ],
    };
  },
  toWin(source, { u }) {
    const position = positionOf(source);
    const enough = totalStones(position.board) / 2 + 1;
    const count = enough - position.board[MINE];
    return {
      text: u.asks.toWin({ count: enough }),
      position,
      equation: `${position.board[MINE]} + [${count}] = ${enough}`,
      answer: u.answers.stones({ count }),
    };
  },
  total(source, { u }) {
    const position = positionOf(source);
    const { board } = position;
    const [total, count] = [totalStones(board), stonesInPits(board)];
    return {
      text: u.asks.total({ total }),
      position,
      equation: `${total} − [${board[MINE]}] − [${board[THEIRS]}] = [${count}]`,
      answer: u.answers.total({ count }),
    };
  },
} satisfies Partial<Workings>;
