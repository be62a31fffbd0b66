import { cellOf, labelOf, legalMoves, pitOf } from '../../../engine/core';
import { MINE, STORE_PLACE, moveOf, placeIn, positionOf, ringed, sownIn } from './kinds';
import type { Workings } from './kinds';

export const EXTRA_TURNS = {
  needs({ pit, ...source }, { u }) {
    const position = positionOf(source);
    const [from, count] = [cellOf('a', pit), STORE_PLACE - pit];
    // The stones come from the store, so that the total holds.
    const board = position.board.map((held, cell) => held + count * (Number(cell === from) - Number(cell === MINE)));
    return {
      text: u.asks.needs({ pit: labelOf(from) }),
      ...ringed(position, pit),
      shows: { position: { ...position, board }, pit },
      given: u.givens.store({ place: STORE_PLACE }),
      equation: `${pit} + [${count}] = ${STORE_PLACE}`,
      answer: u.answers.stones({ count }),
      replies: [
        { says: String(count), ask: u.replies.nextPit({ pit: labelOf(from - 1) }) },
        { says: String(count - 1), ask: u.replies.storeToo() },
        { says: String(count + 1), ask: u.replies.firstStone() },
      ],
    };
  },
  byPattern: (source, setting): ReturnType<Workings['needs']> => ({
    ...EXTRA_TURNS.needs(source, setting),
    text: setting.u.asks.byPattern({ pit: labelOf(cellOf('a', source.pit)) }),
    isOpen: true,
  }),
  extra(source, { u, rules }) {
    const position = positionOf(source);
    const [move, other] = legalMoves(position, rules).filter(({ summary }) => summary.extraTurn);
    if (!move || other) throw new Error(`Just one pit must give an extra turn: ${source.board}`);
    const { from, sown } = move.summary;
    return {
      text: u.asks.extra(),
      position,
      shows: { position, pit: pitOf(from) },
      equation: `[${pitOf(from)}] + [${sown}] = ${STORE_PLACE}`,
      answer: labelOf(from),
    };
  },
  again(source, { t, u, rules }) {
    const move = moveOf(source, rules);
    const { from, sown, last, extraTurn } = move.summary;
    return {
      text: u.asks.again({ pit: labelOf(from) }),
      ...sownIn(move),
      equation: `${source.pit} + ${sown} = [${source.pit + sown}]`,
      answer: extraTurn ? u.answers.again() : u.answers.notAgain({ place: placeIn(t, last) }),
    };
  },
  pattern(source, { u }) {
    const position = positionOf(source);
    return {
      text: u.asks.pattern(),
      position,
      shows: { position, pit: 2 },
      answer: u.answers.pattern({ place: STORE_PLACE }),
      replies: [
        { says: u.replies.goesDown(), ask: u.replies.whyDown() },
        { says: u.replies.makes({ place: STORE_PLACE }), ask: u.replies.whyMakes({ place: STORE_PLACE }) },
        { says: u.replies.orMore(), ask: u.replies.oneMore() },
      ],
    };
  },
} satisfies Partial<Workings>;
