// The top rung, moving first, against every opponent. Then a reader who follows the hints, against its varied defense.
import { answer } from '../../src/browser/solver/answers';
import { formatLink, leaderOf, pitOf, presets, replay } from '../../src/engine/core';
import type { Action, Pit } from '../../src/engine/core';
import { LADDER, chooseAction } from '../../src/engine/solver/core';
import type { Rung } from '../../src/engine/solver/core';
import { valuesForHint } from '../../src/engine/solver/solver';
import { advise } from '../../src/tutor/coach';
import { playGame, randomPlayer } from './games';
import type { Player } from './games';

const rules = presets.standard;
const GAMES = 200;
const LIMIT_MS = 1500;

let slowest = 0;
const timed =
  (player: Player): Player =>
  (game, seed) => {
    const start = performance.now();
    const action = player(game, seed);
    slowest = Math.max(slowest, performance.now() - start);
    return action;
  };

const playerAt =
  (rung: Rung): Player =>
  (game, seed) =>
    chooseAction(game, rung, { seed });

/** The top rung takes no notice of the seed, so it is asked about each game only once. */
const answers = new Map<string, Action>();
const elephant = timed((game, seed) => {
  const action = answers.get(formatLink(game)) ?? playerAt('rung-8')(game, seed);
  answers.set(formatLink(game), action);
  return action;
});

const followsHints: Player = (game) => {
  const { position } = replay(game);
  const { move } = advise(position, rules, valuesForHint(position, rules, 500_000));
  return { kind: 'sow', side: 'a', pit: pitOf(move.summary.from) };
};

const defends = timed((game, seed) => {
  const question = { position: replay(game).position, rules, seed: seed * 1000 + game.actions.length };
  return { kind: 'sow', side: 'b', pit: answer({ kind: 'defend', nodes: 1_000_000, ...question }) as Pit };
});

function report(name: string, a: Player, b: Player): void {
  const ends = Array.from({ length: GAMES }, (_, seed) => playGame(rules, { a, b }, seed).position.board);
  const wins = ends.filter((board) => leaderOf(board) === 'a').length;
  console.log(`${name.padEnd(36)} ${wins} of ${GAMES}, slowest answer so far ${slowest.toFixed(0)} ms`);
  if (wins < GAMES || slowest > LIMIT_MS) process.exitCode = 1;
}

report('rung-8 against itself', elephant, elephant);
report('rung-8 against random play', elephant, randomPlayer);
for (const rung of LADDER.slice(0, -1)) report(`rung-8 against ${rung}`, elephant, playerAt(rung));
report('the hints against a varied defense', followsHints, defends);
