import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { playGame } from '../../scripts/puzzles/games';
import { explainAnswer, isPrintable, rightAnswers } from '../../src/components/print/answers';
import { allCures, cureSources } from '../../src/content/cures/allCures';
import { CURES, cureIds } from '../../src/content/cures/ids';
import { roundFor } from '../../src/content/cures/round';
import { exercisesOf } from '../../src/content/exercises';
import { FORMS, checkQuestions } from '../../src/content/rulesCheck';
import { RETAUGHT } from '../../src/content/skills';
import { legalMoves, pitOf, presets, storeOf, totalStones } from '../../src/engine';
import { seededRandom } from '../../src/engine/random';
import { wordsFor } from '../../src/i18n';
import { itemsOf, readAssignment } from '../../src/state/assignment/assignment';
import { markOf, resultOf } from '../../src/state/assignment/code';
import { mistakeToWorkOn, noteCured, noteMistake } from '../../src/state/exercise/mistakes';
import { records } from '../../src/storage/registry';
import { drillFor, dropsOf, noTries, respond } from '../../src/tutor';
import { imagine, shows, tryAs } from '../../src/tutor/beliefs';
import { diagnosisOf } from '../../src/tutor/diagnosis';
import { MISTAKES } from '../../src/tutor/mistakes';
import { onDevice, useDevices } from './support/device';

useDevices();

const cure = (id) => allCures.find((each) => each.id === id);
const diagnosed = (exercise, mistake) => diagnosisOf(exercise, tryAs(exercise, mistake));
const unseenBy = (exercises) => MISTAKES.filter((mistake) => !exercises.some((each) => shows(each, mistake)));

test('a learner with no mistake expects what the engine does', () => {
  const random = seededRandom(22);
  const positions = [
    ...Array.from({ length: 30 }, () => playGame(random)).flat(),
    ...allCures.map((each) => each.position),
  ];
  for (const move of positions.flatMap((position) => legalMoves(position, presets.standard))) {
    const { from, captured, extraTurn, ending } = move.summary;
    const [mine, theirs] = ['a', 'b'].map((side) => move.position.board[storeOf(side)]);
    expect(imagine(move.before, pitOf(from))).toEqual({
      from,
      route: dropsOf(move),
      captured,
      goesAgain: extraTurn,
      score: ending && { mine, theirs },
    });
  }
});

test('the released cures never change', () => {
  expect(
    createHash('sha256')
      .update(JSON.stringify(cureSources.slice(0, 276)))
      .digest('hex')
      .slice(0, 16),
  ).toBe('73fbc1206f0a1ca5');
});

describe.each(MISTAKES)('%s', (mistake) => {
  const [traps, foils] = ['traps', 'foils'].map((part) => cureIds(mistake, part).map(cure));

  test('has questions that its holder gets wrong, and a code that says why', () => {
    expect(traps.length).toBeGreaterThanOrEqual(
      CURES[mistake].skill === 'setup' || mistake === 'oneStoneEach' ? 3 : 12,
    );
    for (const trap of traps) {
      const [item] = itemsOf(readAssignment(`puzzles=${trap.id}`).value);
      const result = { outcome: 'missed', diagnosis: diagnosed(trap, mistake) };
      expect(resultOf(item, markOf(item, result)), trap.id).toEqual({ outcome: 'missed', diagnosis: mistake });
    }
  });

  test('is passed by whoever knows the rules, and begins with its lesson’s step', () => {
    for (const each of [...traps, ...foils]) {
      expect(tryAs(each), each.id).toMatchObject({ attempt: { result: 'solved' }, wasMissed: false });
      expect(totalStones(each.position.board)).toBe(12 * each.rules.stones);
      expect(RETAUGHT[mistake].split('#')[1]).toBe(each.example.id);
    }
  });

  test('has no round that one answer passes', () => {
    const random = seededRandom(MISTAKES.indexOf(mistake));
    const hasChoices = ['outcome', 'nextTurn'].includes(traps[0].goal.kind);
    expect(foils.length > 0).toBe(hasChoices);
    for (let round = 0; round < 10 && hasChoices; round++) {
      const drills = roundFor(mistake, random).map((id) => drillFor(cure(id)));
      for (const choice of [0, 1, 2])
        expect(drills.map((drill) => respond(drill, noTries(drill), { choice }).attempt.result)).toContain('missed');
    }
  });

  test.runIf(traps.length > 3)('prints with one right answer for each, and they vary', () => {
    const t = wordsFor('en');
    const answers = [...traps, ...foils].filter(isPrintable).map((each) => rightAnswers(t, each));
    expect(answers.map(({ length }) => length)).toEqual(Array(traps.length + foils.length).fill(1));
    expect(new Set(answers.flat()).size).toBeGreaterThan(1);
    expect(explainAnswer(t, traps[0])).toMatch(/^You sowed/);
  });
});

test('the core lessons catch all but the two mistakes of overlooking', () => {
  const core = ['setup', 'one-turn', 'extra-turn', 'capture', 'endgame'].flatMap(exercisesOf);
  expect(unseenBy(core)).toEqual(['missedExtraTurn', 'missedCapture']);
  const unnamed = MISTAKES.filter((mistake) => core.every((each) => diagnosed(each, mistake) !== mistake));
  expect(unnamed).toEqual(['missedExtraTurn', 'missedCapture']);
});

test.each(FORMS)('form %s of the rules check cannot name these', (form) => {
  const questions = checkQuestions(form);
  expect(MISTAKES.filter((mistake) => questions.every((each) => diagnosed(each, mistake) !== mistake))).toEqual([
    'filledStore',
    'oneStoneEach',
    'skippedStartingPit',
    'repeatsAnywhere',
    'missedExtraTurn',
    'nothingFacing',
    'repeatsAfterCapture',
    'missedCapture',
  ]);
});

test('a reader is offered a mistake that they have made twice, until it is put right', () => {
  onDevice();
  const offered = () => mistakeToWorkOn(records.mistakes.read());
  const trap = cure('f0801');
  const missed = tryAs(trap, 'fedTheirStore');
  const miss = () => noteMistake(trap, missed, noTries(drillFor(trap)));
  miss();
  noteMistake(trap, { ...missed, wasHelped: true }, missed);
  expect(offered()).toBeUndefined();
  miss();
  expect(offered()).toBe('fedTheirStore');
  noteCured('fedTheirStore');
  miss();
  expect(offered()).toBeUndefined();
});
