// Every reply, hint and diagnosis, for every answer to every exercise and puzzle, is held against the engine.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allExercises } from '../../src/content/exercises';
import { THEMES } from '../../src/content/puzzles';
import { puzzlesOf } from '../../src/content/puzzles/allPuzzles';
import { allTwins } from '../../src/content/twins/allTwins';
import { TWIN_KINDS, twinKindOf } from '../../src/content/twins/ids';
import {
  CELLS,
  formatPosition,
  isOver,
  legalMoves,
  legalPits,
  otherSide,
  pitOf,
  play,
  storeOf,
} from '../../src/engine';
import { LOCALES, wordsFor } from '../../src/i18n';
import { replyTo } from '../../src/narration/exercise';
import { drillFor, noTries, solvedAttempt } from '../../src/tutor';
import { anyPosition, anyRules } from './support/games';
import { TRUTHS } from './support/truths';

/** The sentences that are not true, each with the answers that led to it. */
function untruthsIn(exercise) {
  const { id, goal, rules, position } = exercise;
  const drill = drillFor(exercise);
  const { reader } = drill.start;
  const asked = 'pit' in goal && goal.kind !== 'facingPit' ? play(position, goal.pit, rules) : undefined;
  const guesses = [...CELLS.map((cell) => ({ cell })), ...drill.choices.map((_, choice) => ({ choice }))];
  const given = { exercise, goal, rules, reader, mine: storeOf(reader), theirs: storeOf(otherSide(reader)) };
  const untrue = [];
  const winnable = new Map();

  /** Returns whether the goal can be reached from `before`. */
  function explore(before, path) {
    // The order in which a board is filled makes no difference to what is said.
    const key = goal.kind === 'fill' ? path.length : `${formatPosition(before.position)} ${before.line.length}`;
    if (winnable.has(key)) return winnable.get(key);
    winnable.set(key, false);
    const check = (note, facts) => {
      if (!TRUTHS[note.code]?.({ ...given, before, move: asked, ...facts }, note))
        untrue.push(`${id} ${path} ${facts.cell ?? ''}: ${note.code}`);
    };

    const right = guesses.filter((guess) => {
      const after = drill.answer(before, guess);
      const facts = { cell: guess.cell, choice: drill.choices[guess.choice], after };
      if ('code' in after) return void check(after, facts);

      const move =
        asked ??
        (guess.cell !== undefined && drill.taps === 'row'
          ? play(before.position, pitOf(guess.cell), rules)
          : undefined);
      for (const note of [after.verdict ?? [], after.notes].flat()) check(note, { ...facts, move });
      if (after.played.length > 0) expect(after.position).toEqual(after.played.at(-1).position);
      if (move && after.played.length > 0) expect(after.played[0].position).toEqual(move.position);
      return after.result === 'solved' || (after.result === 'open' && explore(after, [...path, guess.cell]));
    });

    const wins = legalMoves(before.position, rules).filter(({ summary }) =>
      right.some(({ cell }) => cell === summary.from),
    );
    for (const { note, marks } of drill.hints(before)) check(note, { marks, wins });
    winnable.set(key, right.length > 0);
    return right.length > 0;
  }

  explore(drill.start, []);
  return untrue;
}

test.each(allExercises.map((exercise) => [exercise.id, exercise]))('all that is said in %s is true', (_, exercise) =>
  expect(untruthsIn(exercise)).toEqual([]),
);

test.each(THEMES)('all that is said in the %s puzzles is true', (theme) =>
  expect(puzzlesOf(theme).flatMap(untruthsIn)).toEqual([]),
);

// The openings' numbers are the book's own. The boards one move past it would each take minutes to solve.
test.each(TWIN_KINDS.filter((kind) => kind !== 'best-first-turn'))(
  'all that is said in the twins of %s is true',
  (kind) => expect(allTwins.filter(({ id }) => twinKindOf(id) === kind).flatMap(untruthsIn)).toEqual([]),
);

test('and so on any board, under any rules', () => {
  const kinds = fc.constantFrom('landing', 'outcome', 'nextTurn', 'winner', 'score', 'extraTurn', 'capture', 'biggest');
  fc.assert(
    fc.property(anyPosition, anyRules, kinds, fc.nat(5), (position, rules, kind, place) => {
      fc.pre(!isOver(position, rules));
      const pits = legalPits(position, rules);
      const goal = ['extraTurn', 'capture', 'biggest'].includes(kind)
        ? { kind }
        : { kind, pit: pits[place % pits.length] };
      const exercise = { id: 'any', position, rules, goal };
      fc.pre(solvedAttempt(drillFor(exercise))?.result === 'solved');
      expect(untruthsIn(exercise)).toEqual([]);
    }),
    { numRuns: 400 },
  );
});

test.each(LOCALES)('in %s, every reply to a first answer has its facts filled in', (locale) => {
  const replies = allExercises.flatMap((exercise) => {
    const drill = drillFor(exercise);
    const attempts = CELLS.map((cell) => drill.answer(drill.start, { cell })).filter((next) => !('code' in next));
    return attempts.map((attempt) => replyTo(wordsFor(locale), { ...noTries(drill), attempt }).text);
  });
  expect(replies.filter((text) => text === '' || /[{}]|undefined|NaN/.test(text))).toEqual([]);
});
