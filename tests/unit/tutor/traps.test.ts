import { expect, test } from 'vitest';
import { findExercise } from '../../../src/content/exercises';
import { trackSources } from '../../../src/content/exercises/track';
import { facing, labelOf, legalMoves, parsePosition, play, presets } from '../../../src/engine';
import { drillFor, noTries, respond } from '../../../src/tutor';

function notesAfter(id, answer) {
  const drill = drillFor(findExercise(id));
  return respond(drill, noTries(drill), answer ?? drill.solution()[0]).attempt.notes;
}

test('the two threats that the lesson names are on its board', () => {
  const { position, show } = trackSources.traps.find(({ id }) => id === 'two-threats');
  const after = play(parsePosition(position).value, show.pit, presets.standard).position;
  const captures = legalMoves({ ...after, turn: 'a' }, presets.standard).filter(({ summary }) => summary.captured);
  expect(captures.map(({ summary }) => [summary.from, facing(summary.last)].map(labelOf).join())).toEqual([
    'A3,B3',
    'A5,B1',
  ]);
});

test('a reply names both threats, and the price of the bait', () => {
  for (const id of ['make-two-threats', 'two-threats-around']) expect(notesAfter(id)[0].code).toBe('twoThreats');
  expect(notesAfter('refuse-the-bait', { cell: 4 })[0].code).toBe('theyCapture');
});
