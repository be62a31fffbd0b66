// What a lesson or a puzzle shows in reply is short, and its reason comes first.
import { expect, test } from 'vitest';
import { allExercises } from '../../src/content/exercises';
import { THEMES } from '../../src/content/puzzles';
import { puzzlesOf } from '../../src/content/puzzles/allPuzzles';
import { CELLS } from '../../src/engine';
import { LOCALES, wordsFor } from '../../src/i18n';
import { LONGEST_REPLY, wordsIn } from '../../src/narration/brief';
import { replyTo } from '../../src/narration/exercise';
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
