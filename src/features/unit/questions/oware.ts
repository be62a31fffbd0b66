import { labelOf, play as playKalah, presets } from '../../../engine/core';
import { play } from '../../../engine/oware/move';
import { ALL_PITS, inLaps, placeIn, positionOf, ringed } from './kinds';
import type { OfPit, Setting, Workings } from './kinds';

/** Every pit but the one that was emptied. */
const LAP = ALL_PITS - 1;

function landingOf(source: OfPit, { t, u }: Setting): ReturnType<Workings['owareLanding']> {
  const position = positionOf(source);
  const { from, last } = play(position, source.pit).summary;
  return {
    text: u.asks.owareLanding({ pit: labelOf(from) }),
    ...ringed(position, source.pit),
    boardName: t.oware.board(),
    answer: labelOf(last),
  };
}

export const OWARE = {
  map: (_, { u }) => ({ text: u.asks.map(), answer: '' }),
  owareLanding: landingOf,
  owareLap(source, setting) {
    const { t, u } = setting;
    const [landing, position] = [landingOf(source, setting), positionOf(source)];
    const { from, sown, last } = play(position, source.pit).summary;
    return {
      ...landing,
      ...inLaps(u, from, sown, LAP),
      text: u.asks.owareLap({ count: sown, pit: labelOf(from) }),
      replies: [
        { says: landing.answer, ask: u.replies.shorterLap({ count: LAP }) },
        { says: placeIn(t, playKalah(position, source.pit, presets.standard).summary.last), ask: u.replies.kalahLap() },
        { says: labelOf(last - 1), ask: u.replies.skipEmptied() },
      ],
    };
  },
  owareCapture(source, setting) {
    const { u } = setting;
    const position = positionOf(source);
    const { from, chain, captured } = play(position, source.pit).summary;
    // Short of a lap, each pit of the chain got one stone.
    const piles = chain.map((cell) => position.board[cell] + 1);
    return {
      ...landingOf(source, setting),
      text: u.asks.owareCapture({ pit: labelOf(from) }),
      equation: `${piles.map((count) => `[${count}]`).join(' + ')} = [${captured}]`,
      answer: u.answers.stones({ count: captured }),
      replies: [
        { says: String(captured), ask: u.replies.otherOrder() },
        { says: String(piles[0]), ask: u.replies.goBack() },
        { says: String(captured - piles.length), ask: u.replies.sownToo() },
      ],
    };
  },
} satisfies Partial<Workings>;
