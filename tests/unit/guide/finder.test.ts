import { expect, test } from 'vitest';
import { SWITCHES, presets } from '../../../src/engine';
import { ASKED, answersTo } from '../../../src/features/guide/finder/answers';
import { wordsFor } from '../../../src/i18n';
import { combinations } from '../support/games';

const t = wordsFor('en');

test('the finder asks about every switch and the mirror, with a different picture for each answer', () => {
  expect([...ASKED].sort()).toEqual([...SWITCHES, 'mirror'].sort());
  for (const rules of combinations(['stones'])) {
    for (const name of ASKED) {
      const answers = answersTo(t, name, { rules, isMirrored: false });
      const pictures = answers.map(({ scene, isMirrored }) => JSON.stringify([scene, isMirrored]));
      expect(new Set(pictures).size, name).toBe(answers.length);
      expect(answers.filter(({ isUsual }) => isUsual)).toHaveLength(1);
    }
  }
});

test('the pictures of the two endings differ as the engine does', () => {
  const answers = answersTo(t, 'end', { rules: presets.standard, isMirrored: false });
  expect(answers.map(({ scene }) => [scene.position.turn, scene.tag])).toEqual([
    ['end', 'Game over'],
    ['b', 'They play on'],
  ]);
});
