import { PITS, isPitOf, labelOf, pitOf, rowOf, stonesInRow } from '../../../engine/core';
import { LAP, endWith, inLaps, moveOf, placeIn, positionOf, sownIn } from './kinds';
import type { Workings } from './kinds';

export const SOWING = {
  count(source, { u }) {
    const position = positionOf(source);
    const piles = rowOf('a').flatMap((cell) => position.board[cell] || []);
    const count = stonesInRow(position.board, 'a');
    return {
      text: u.asks.count(),
      isOpen: true,
      position,
      equation: `${piles.join(' + ')} = [${count}]`,
      answer: u.answers.stones({ count }),
    };
  },
  landing(source, { t, u, rules }) {
    const move = moveOf(source, rules);
    const { from, sown, last } = move.summary;
    const answer = placeIn(t, last);
    return {
      text: u.asks.landing({ pit: labelOf(from) }),
      ...sownIn(move),
      equation: isPitOf('a', last) && sown < PITS.length ? `${source.pit} + ${sown} = [${pitOf(last)}]` : undefined,
      answer,
      replies: [
        { says: answer, ask: u.replies.howCounted() },
        { says: placeIn(t, endWith(move, sown > 1 ? -1 : 1, rules)), ask: u.replies.firstStone() },
        { says: u.replies.clockwise(), ask: u.replies.whichWay() },
      ],
    };
  },
  lap(source, { t, u, rules }) {
    const move = moveOf(source, rules);
    const { from, sown, last } = move.summary;
    const answer = placeIn(t, last);
    return {
      ...inLaps(u, from, sown, LAP),
      ...sownIn(move),
      answer,
      replies: [
        { says: u.replies.oneByOne({ answer }), ask: u.replies.lapMore({ count: sown + LAP }) },
        { says: placeIn(t, endWith(move, -1, rules)), ask: u.replies.bothStores() },
        { says: placeIn(t, endWith(move, 1, rules)), ask: u.replies.emptiedPit() },
      ],
    };
  },
} satisfies Partial<Workings>;
