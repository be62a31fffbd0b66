import { expect, test } from 'vitest';
import { blankFor, explainAnswer, rightAnswers } from '../../../src/components/print/answers';
import { authoredExercise } from '../../../src/content/authoring';
import { THEMES } from '../../../src/content/puzzles';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { labelOf } from '../../../src/engine';
import { wordsFor } from '../../../src/i18n';
import { drillFor } from '../../../src/tutor';

const t = wordsFor('en');

test.each([
  ['one capture', '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a', { kind: 'capture' }, ['A1']],
  ['two captures', '2.1.0.1.4.5.8-4.3.2.5.4.3.6-a', { kind: 'capture' }, ['A1', 'A2']],
  ['no capture', '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', { kind: 'captureOrNone' }, ['None']],
  ['a store', '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', { kind: 'landing', pit: 3 }, ['Your store']],
  ['a chain', '1.0.0.0.2.1.20-1.1.1.1.1.1.18-a', { kind: 'chain' }, ['A6–A5–A6']],
])('the key lists every right answer: %s', (id, position, goal, answers) => {
  expect(rightAnswers(t, authoredExercise({ id, position, goal }))).toEqual(answers);
});

test.each(THEMES)('the key to every %s puzzle holds the answer that it goes on to tell', (theme) => {
  for (const puzzle of puzzlesOf(theme)) {
    const told = drillFor(puzzle)
      .solution()
      .map(({ cell }) => ({ undefined: 'None', 6: 'Your store' })[cell] ?? labelOf(cell));
    expect(rightAnswers(t, puzzle), puzzle.id).toContain(blankFor(puzzle) === 'firstPit' ? told[0] : told.join('–'));
  }
});

test('the key to an endgame points to no board', () => {
  const endgames = THEMES.flatMap(puzzlesOf).filter((puzzle) => blankFor(puzzle) === 'firstPit');
  const key = endgames.map((puzzle) => explainAnswer(t, puzzle)).join();
  expect(key).toContain('One way to win');
  expect(key).not.toContain('Here is');
});
