import { tallyOf } from '../../../content/experiment';
import type { Workings } from './kinds';

export const GRAPHS = {
  more({ from, games, scale }, { t, u }) {
    const tally = tallyOf(from, games);
    const [most, least] = tally[0] > tally[1] ? [0, 1] : [1, 0];
    const [names, count] = [[t.graph.first(), t.graph.second()], tally[most] - tally[least]];
    return {
      text: u.asks.more({ one: names[most], other: names[least] }),
      graph: { games: tally, scale },
      equation: `[${tally[most]}] − [${tally[least]}] = [${count}]`,
      answer: u.answers.games({ count }),
    };
  },
  games({ from, games, scale }, { u }) {
    const tally = tallyOf(from, games);
    return {
      text: u.asks.games(),
      graph: { games: tally, scale },
      equation: `${tally.map((count) => `[${count}]`).join(' + ')} = [${games}]`,
      answer: u.answers.games({ count: games }),
    };
  },
  draw: ({ scale }, { u }) => ({
    text: u.asks.draw(),
    graph: { scale },
    answer: u.answers.draw(),
    replies: [
      { says: u.replies.firstWins(), ask: u.replies.everyTime() },
      { says: u.replies.luck(), ask: u.replies.moreGames() },
      { says: u.replies.betterPlayer(), ask: u.replies.fairTest() },
    ],
  }),
} satisfies Partial<Workings>;
