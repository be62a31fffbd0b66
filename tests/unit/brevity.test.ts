// What a lesson or a puzzle shows in reply is short, and its reason comes first.
import { expect, test } from 'vitest';
import { allExercises, exercisesOf } from '../../src/content/exercises';
import { THEMES } from '../../src/content/puzzles';
import { puzzlesOf } from '../../src/content/puzzles/allPuzzles';
import { FIRST_LESSONS } from '../../src/content/trail';
import { CELLS, labelOf } from '../../src/engine';
import { LOCALES, wordsFor } from '../../src/i18n';
import { LONGEST_REPLY, wordsIn } from '../../src/narration/brief';
import { replyTo } from '../../src/narration/exercise';
import { pointing } from '../../src/narration/pointing';
import { tellTask } from '../../src/narration/tasks';
import { drillFor, isOutOfHints, noTries, respond } from '../../src/tutor';

/** At each point of the solution: every answer, every hint, and then Show me. */
function triesAt(exercise) {
  const drill = drillFor(exercise);
  const guesses = [...CELLS.map((cell) => ({ cell })), ...drill.choices.map((_, choice) => ({ choice }))];
  const all = [noTries(drill), respond(drill, noTries(drill), 'show')];
  drill.solution().reduce((tries, right) => {
    all.push(...guesses.map((guess) => respond(drill, tries, guess)));
    for (let hinted = tries; !isOutOfHints(hinted);) all.push((hinted = respond(drill, hinted, 'hint')));
    return respond(drill, tries, right);
  }, noTries(drill));
  return all;
}

const puzzles = THEMES.flatMap((theme) => puzzlesOf(theme).filter((_, place) => place % 9 === 0));
const everyTry = [...allExercises, ...puzzles].flatMap(triesAt);

test.each(LOCALES)('in %s every reply fits three lines, and in English 20 words', (locale) => {
  const shown = everyTry
    .map((tries) => replyTo(wordsFor(locale), tries))
    .map(({ lead = '', text, brief = text }) => `${lead} ${brief}`.trim());
  const isBad = (text) =>
    !text ||
    text.length > LONGEST_REPLY.characters ||
    (locale === 'en' && wordsIn(text) > 20) ||
    /[{}]|undefined/.test(text);
  expect(shown.length).toBeGreaterThan(3000);
  expect([...new Set(shown.filter(isBad).map((text) => text.replace(/\d+/g, '0')))]).toEqual([]);
});

test('a miss is told its reason first, and a screen reader the whole story', () => {
  const t = wordsFor('en');
  const named = everyTry.filter(
    ({ attempt, hint, remark }) =>
      !hint && !remark && ['forgotSweep', 'fedTheirStore', 'passedStore'].includes(attempt.notes[0]?.code),
  );
  expect(named.length).toBeGreaterThan(5);
  for (const tries of named) {
    const { text, brief } = replyTo(t, tries);
    expect(brief.startsWith(t.tutor[tries.attempt.notes[0].code]())).toBe(true);
    expect(text.startsWith(t.tutor[tries.attempt.notes[0].code]())).toBe(true);
    expect(text.includes('You sowed')).toBe(tries.attempt.played.length > 0);
  }
});

const NAME = /\b[AB][1-6]\b/g;

test.each(LOCALES)('in %s the first lessons show no pit’s name, and speak of no arrow', (locale) => {
  const t = wordsFor(locale);
  const exercises = FIRST_LESSONS.flatMap(exercisesOf);
  const replies = exercises.flatMap(triesAt).map((tries) => replyTo(t, tries));
  const shown = [...exercises.map((exercise) => tellTask(pointing(t), exercise)), ...replies.map(({ brief }) => brief)];
  expect(shown.filter((text) => text.match(NAME) ?? /arrow|flecha/.test(text))).toEqual([]);
  expect(replies.filter(({ spoken, brief }) => spoken !== brief)).toEqual([]);
});

test('the pits that glow are those that a screen reader is told of', () => {
  const glowing = everyTry
    .map((tries) => replyTo(wordsFor('en'), tries))
    .filter(({ brief }) => brief.includes('glowing'));
  expect(glowing.length).toBeGreaterThan(100);
  const isWrong = ({ text, lit }) => lit.length === 0 || lit.some((cell) => !text.includes(labelOf(cell)));
  expect(glowing.filter(isWrong)).toEqual([]);
});
