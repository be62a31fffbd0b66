import { describe, expect, test } from 'vitest';
import { findGame } from '../../src/content/exercises';
import { legalMoves } from '../../src/engine';
import { pick, seededRandom } from '../../src/engine/random';
import { wordsFor } from '../../src/i18n';
import { tellFirstGame, tellRace } from '../../src/narration/lessonGame';
import { gentleMove, momentsIn } from '../../src/tutor/firstGame';
import { raceHint, raceWinner } from '../../src/tutor/race';

const WORDS = {
  en: { extraTurn: /extra turn|again/i, capture: /captur|takes|fac(es|ing)/i, sweep: /swe(ep|pt)|leftover/i },
  es: {
    extraTurn: /turnos? extra|otra vez|repite/i,
    capture: /captur|se lleva|enfrente/i,
    sweep: /barr[ei]|sobrante/i,
  },
};

/** Each scene of a game, with and without a hint. */
function scenesOf(id, seed, choose) {
  const { first, raceTo = Infinity } = findGame(id);
  const { rules } = first;
  const random = seededRandom(seed);
  const scenes = [{ position: first.start, rules, moves: [] }];
  while (!raceWinner(scenes.at(-1).position, raceTo)) {
    const { position, moves } = scenes.at(-1);
    const move = choose(position, rules, moves) ?? pick(legalMoves(position, rules), random);
    scenes.push({ position: move.position, rules, moves: [...moves, move] });
  }
  return scenes;
}
const seeds = Array.from({ length: 200 }, (_, seed) => seed);
const withHints = (scene) => [scene, ...(scene.position.turn === 'a' ? [{ ...scene, wantsHint: true }] : [])];
const wordsOf = ({ lead, text, brief }) => [lead, text, brief].join(' ');

describe.each([
  ['first-race', ['extraTurn', 'capture', 'sweep']],
  ['second-race', ['capture', 'sweep']],
])('%s', (id, untaught) => {
  const { raceTo } = findGame(id);

  test('is won nine times in ten by following the hints, in a few taps', () => {
    const ends = seeds.map((seed) =>
      scenesOf(id, seed, (position, rules) => (position.turn === 'a' ? raceHint(position, rules) : undefined)).at(-1),
    );
    const taps = ends.map(({ moves }) => moves.filter(({ summary }) => summary.mover === 'a').length);
    expect(ends.filter(({ position }) => raceWinner(position, raceTo) === 'a').length).toBeGreaterThanOrEqual(180);
    expect(Math.max(...taps)).toBeLessThanOrEqual(14);
  });

  test.each(['en', 'es'])('has no word in %s for a rule that is still to come', (locale) => {
    for (const scene of seeds.flatMap((seed) => scenesOf(id, seed, () => undefined)).flatMap(withHints))
      for (const rule of untaught)
        expect(wordsOf(tellRace(wordsFor(locale), scene, raceTo))).not.toMatch(WORDS[locale][rule]);
  });
});

test.each(['en', 'es'])(
  'the first game names no rule in %s before it has told it',
  (locale) => {
    const chick = (position, rules, moves) =>
      position.turn === 'b' ? gentleMove(position, rules, momentsIn(moves, rules)) : undefined;
    for (const scene of seeds
      .slice(0, 40)
      .flatMap((seed) => scenesOf('first-game', seed, chick))
      .flatMap(withHints)) {
      const met = momentsIn(scene.moves, scene.rules);
      const said = wordsOf(tellFirstGame(wordsFor(locale), scene));
      for (const rule of ['extraTurn', 'capture', 'sweep'].filter((each) => !met.includes(each)))
        expect(said).not.toMatch(WORDS[locale][rule]);
    }
  },
  30_000,
);
