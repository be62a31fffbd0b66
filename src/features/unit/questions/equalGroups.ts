import { PITS, startingPosition, totalStones } from '../../../engine/core';
import { ALL_PITS } from './kinds';
import type { Workings } from './kinds';

export const EQUAL_GROUPS = {
  groups({ stones }, { u }) {
    const position = startingPosition(stones);
    const count = totalStones(position.board);
    return {
      text: u.asks.groups(),
      position,
      equation: `[${ALL_PITS}] × [${stones}] = [${count}]`,
      answer: u.answers.stones({ count }),
    };
  },
  share({ stones }, { u }) {
    const position = startingPosition(stones);
    const total = totalStones(position.board);
    return {
      text: u.asks.share({ total }),
      position: startingPosition(0),
      shows: { position },
      equation: `${total} ÷ [${ALL_PITS}] = [${stones}]`,
      answer: u.answers.each({ count: stones }),
      replies: [
        { says: u.replies.dealt({ count: stones }), ask: u.replies.oneRound() },
        { says: String(total / PITS.length), ask: u.replies.howManyPits() },
        { says: u.replies.uneven(), ask: u.replies.storesEmpty() },
      ],
    };
  },
  enough({ stones }, { u }) {
    const position = startingPosition(stones);
    const total = totalStones(position.board);
    const [half, count] = [total / 2, total / 2 + 1];
    return {
      text: u.asks.enough(),
      isOpen: true,
      position,
      equation: `[${total}] ÷ 2 + 1 = [${count}]`,
      answer: u.answers.enough({ count, rest: total - count }),
      replies: [
        { says: String(count), ask: u.replies.alwaysTotal({ total }) },
        { says: String(half), ask: u.replies.half({ count: half }) },
        { says: u.replies.depends(), ask: u.replies.mostLeft({ count }) },
      ],
    };
  },
} satisfies Partial<Workings>;
