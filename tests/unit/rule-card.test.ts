import { expect, test } from 'vitest';
import { pictureOf } from '../../src/components/lessons/pictures';
import { ASKED, answersTo } from '../../src/features/rules/questions';
import { tellRule } from '../../src/features/rules/words';
import { CORE_RULES, coreRules } from '../../src/content/coreRules';
import { SWITCHES, formatPosition, formatRules, presets, startingPosition, totalStones } from '../../src/engine';
import { LOCALES, wordsFor } from '../../src/i18n';
import { combinations, rulesWith } from './support/games';

const t = wordsFor('en');
const stillOf = (id, changes) => pictureOf(t, id, rulesWith(changes)).still;
const cardText = (words, rules, isMirrored) =>
  CORE_RULES.map((id) => `${words.ruleCard[id]()} ${tellRule(words, id, rules, isMirrored)}`).join(' ');

test('under any rules, each picture has the whole set of stones and shows what its words say', () => {
  const wrong = combinations(SWITCHES.filter((name) => name !== 'pie')).flatMap((rules) => {
    const pictures = Object.fromEntries(CORE_RULES.map((id) => [id, pictureOf(t, id, rules)]));
    const happens = (id, kind) => pictures[id].frames.some(({ event }) => event?.kind === kind);
    const turnAfter = (id) => pictures[id].frames.at(-1).position.turn;
    const { board } = pictures.win.still.position;
    const truths = {
      stones: CORE_RULES.every((id) => totalStones(pictures[id].still.position.board) === rules.stones * 12),
      setup: formatPosition(pictures.setup.still.position) === formatPosition(startingPosition(rules.stones)),
      sow:
        happens('sow', 'relay') === (rules.sowing === 'relay') &&
        !happens('sow', 'capture') &&
        turnAfter('sow') === 'b',
      extra: turnAfter('extra-turn') === (rules.extra === 'store' ? 'a' : 'b'),
      capture: happens('capture', 'capture') === (rules.capture !== 'none') && turnAfter('capture') === 'b',
      end: turnAfter('end') === 'end' && happens('end', 'sweep') === (rules.leftovers !== 'uncounted'),
      win: board[6] > board[13] && pictures.win.still.tag === `You win, ${board[6]} to ${board[13]}`,
    };
    return Object.keys(truths).flatMap((name) => (truths[name] ? [] : `${name} under ${formatRules(rules)}`));
  });
  expect(wrong).toEqual([]);
});

test('a capture is pictured before its stones are taken', () => {
  const { position, marks } = stillOf('capture');
  expect(marks).toMatchObject({ route: [1, 2], target: 2, watch: [10], label: 'capture', count: 6 });
  expect([position.board[2], position.board[10]]).toEqual([1, 5]);
  expect(stillOf('capture', { capture: 'empty' }).marks.count).toBe(1);
  expect(stillOf('capture', { capture: 'either-side' }).marks).toMatchObject({ target: 7, watch: [5] });
});

test.each(LOCALES)('in %s the whole game takes at most 220 words, and every setting changes them', (locale) => {
  const words = wordsFor(locale);
  const texts = combinations().flatMap((rules) => [cardText(words, rules, false), cardText(words, rules, true)]);
  const heading = `${words.ruleCard.title()} ${words.ruleCard.intro({ total: 48 })}`;
  expect(Math.max(...texts.map((text) => `${heading} ${text}`.split(' ').length))).toBeLessThanOrEqual(220);
  expect(new Set(texts).size).toBe(texts.length);
});

test('each switch belongs to one rule of the card', () => {
  expect(CORE_RULES.flatMap((id) => coreRules[id].switches).sort()).toEqual([...SWITCHES].sort());
});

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
