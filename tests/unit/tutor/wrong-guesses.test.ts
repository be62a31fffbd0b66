import { expect, test } from 'vitest';
import { outcome } from '../support/exercises';
import { findExercise } from './lessons';

test.each([
  ['play-on', 2, 'missed notQuite playsOn'],
  ['landing-on-stones', 2, 'missed notQuite'],
  ['their-side', 1, 'missed notQuite captureOnOwnSide'],
  ['nothing-facing', 1, 'missed notQuite'],
  ['nothing-facing', 0, 'missed notQuite onlyStoreRepeats'],
  ['after-a-capture', 0, 'missed notQuite onlyStoreRepeats'],
  ['passing-the-store', 0, 'missed notQuite onlyStoreRepeats'],
  ['last-move', 0, 'missed notQuite'],
])('in %s, choice %i is told: %s', (id, choice, expected) => expect(outcome(findExercise(id), choice)).toBe(expected));
