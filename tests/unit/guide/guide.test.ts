// Every picture, case and number of the guide is the engine's, under every set of rules.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pictureOf } from '../../../src/components/lessons/pictures';
import { landingCases, moveOfCase, rulingOf, rulingOn } from '../../../src/content/disputes';
import { exampleExercise, exampleMove } from '../../../src/content/examples';
import { findExercise, findGame, findShow } from '../../../src/content/exercises';
import { CORE_RULES, SECTIONS, changesTo, ruleSettings, sections } from '../../../src/content/guide';
import { QUESTIONS } from '../../../src/content/questions';
import { SWITCHES, facing, formatPosition, formatRules, isPitOf, play, presets } from '../../../src/engine';
import { startingPosition, stonesInRow, totalStones } from '../../../src/engine';
import { arrivalOf } from '../../../src/features/guide/Cases';
import { exampleChange, tellExample } from '../../../src/features/guide/article/examples';
import { tellHouseRule, tellRule } from '../../../src/features/guide/words';
import { LOCALES, wordsFor } from '../../../src/i18n';
import { drillFor } from '../../../src/tutor';
import { solvedAttempt } from '../../../src/tutor/tries';
import { SIDE_WORDS } from '../support/languages';
import { combinations } from '../support/games';
import { thinned } from '../support/sample';

const t = wordsFor('en');
const STANDARD = { rules: presets.standard, isMirrored: false };
const EVERY_RULES = thinned(combinations(SWITCHES));
const EVERY_HOUSE = EVERY_RULES.flatMap((rules) => [false, true].map((isMirrored) => ({ rules, isMirrored })));
/** The pie rule changes no move. */
const PLAYED_RULES = EVERY_RULES.filter(({ pie }) => !pie);
const MOVES = ['sow', 'extra-turn', 'capture', 'puzzle', 'end'];

const proseIn = (locale) => readFileSync(`src/i18n/${locale}/prose/guide.mdx`, 'utf8');
const plain = (text) => text.replace(/<.*?>|\]\(.*?\)|[[*]/g, '').trim();
const ruleIn = (locale, id) => plain(new RegExp(`<Rule id="${id}">(.*?)</Rule>`, 's').exec(proseIn(locale))[1]);
const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);

/** Names each of the `truths` that some rules make false. */
const faultsOf = (truths, all = PLAYED_RULES) =>
  all
    .flatMap((rules) =>
      Object.entries(truths(rules)).flatMap(([name, isTrue]) => (isTrue ? [] : `${name} under ${formatRules(rules)}`)),
    )
    .slice(0, 5);

test('under the standard rules the examples are the lessons’ own', () => {
  for (const [id, lessons] of [
    ['setup', 'starting-board'],
    ['extra-turn', 'opening-move'],
    ['puzzle', 'capture-puzzle'],
  ])
    expect(findExercise(lessons)).toMatchObject({
      ...exampleExercise(id, STANDARD),
      goal: { kind: exampleExercise(id, STANDARD).goal.kind },
    });
  const { position, pits } = findShow('how-to-capture');
  expect(exampleMove('capture', presets.standard)).toEqual(play(position, pits[0], presets.standard));
  expect(formatPosition(exampleMove('puzzle', presets.standard).position)).toBe('0.4.0.1.4.5.12-4.3.2.0.4.3.6-b');
});

test('each example shows its rule, with the whole set of stones, and ends as the engine does', () => {
  const faults = faultsOf((rules) => {
    const moves = Object.fromEntries(MOVES.map((id) => [id, exampleMove(id, rules)]));
    const { sow, capture, puzzle, end } = moves;
    const hasCaptures = rules.capture !== 'none';
    const [yours, theirs] = [end.position.board[6], end.position.board[13]];
    const drawn = (id) => exampleChange(t, id, rules);
    return {
      stones: [...MOVES.map((id) => drawn(id).before), ...CORE_RULES.map((id) => pictureOf(t, id, rules))].every(
        ({ position }) => totalStones(position.board) === rules.stones * 12,
      ),
      after: MOVES.every((id) => {
        const played = play(drawn(id).before.position, drawn(id).before.marks.target + 1, rules);
        return formatPosition(played.position) === formatPosition(drawn(id).frames.at(-1).position);
      }),
      setup: formatPosition(drawn('setup').frames.at(-1).position) === formatPosition(startingPosition(rules.stones)),
      sow: sow.summary.relays > 0 === (rules.sowing === 'relay') && !sow.summary.captured && sow.position.turn === 'b',
      throughStore:
        rules.sowing === 'relay' ||
        (sow.position.board[6] === sow.before.board[6] + 1 && isPitOf('b', sow.summary.last)),
      extra:
        moves['extra-turn'].summary.last === 6 &&
        moves['extra-turn'].position.turn === (rules.extra === 'store' ? 'a' : 'b'),
      capture: [capture, puzzle].every(
        ({ summary, position }) => summary.captured > 0 === hasCaptures && position.turn === 'b',
      ),
      end: end.position.turn === 'end' && end.summary.ending.leftovers > 1,
      win: yours > theirs && pictureOf(t, 'win', rules).tag === `You win, ${yours} to ${theirs}`,
    };
  });
  expect(faults).toEqual([]);
});

test.each(LOCALES)('in %s each number in an example’s words is the count of the place that it points at', (locale) => {
  const faults = faultsOf((rules) =>
    Object.fromEntries(
      MOVES.map((id) => {
        const { before, position } = exampleMove(id, rules);
        const { places, ...told } = tellExample(wordsFor(locale), id, rules);
        // Arabic spells out one stone and two.
        const text = told.text.replace(/\[(حجرًا واحدًا|حجر واحد)/g, '[1').replace(/\[(حجرين|حجران)/g, '[2');
        const unswept = exampleMove(id, { ...rules, leftovers: 'uncounted' }).position.board;
        const countAt = (place) =>
          places[place].reduce((sum, cell) => sum + (place === 'leftovers' ? unswept : before.board)[cell], 0);
        const pointed = [...text.matchAll(/\[(\d+)[^\]]*\]\((\w+)\)/g)];
        const others = numbersIn(text.replace(/\[.*?\]/g, ''));
        const sownIntoStore = Number(places.last[0] > 6);
        const isTrue =
          pointed.length > 0 &&
          pointed.every(([, count, place]) => Number(count) === countAt(place)) &&
          (id === 'end'
            ? String(others) === String([position.board[6], position.board[13]])
            : others.every((count) => count === position.board[6] - before.board[6] - sownIntoStore)) &&
          (id !== 'end' || places.out.every((cell) => unswept[cell] === 0));
        return [id, isTrue];
      }),
    ),
  );
  expect(faults).toEqual([]);
});

test('each case is pictured as its last stone arrives, in the place that its title names', () => {
  const PLACES = {
    store: (cell) => cell === 6,
    'mine-facing-stones': (cell, board) => isPitOf('a', cell) && board[cell] === 0 && board[facing(cell)] > 0,
    'mine-facing-nothing': (cell, board) => isPitOf('a', cell) && board[cell] === 0 && board[facing(cell)] === 0,
    stones: (cell, board) => cell !== 6 && board[cell] > 0,
    'theirs-facing-stones': (cell, board) => isPitOf('b', cell) && board[cell] === 0 && board[facing(cell)] > 0,
    'theirs-facing-nothing': (cell, board) => isPitOf('b', cell) && board[cell] === 0 && board[facing(cell)] === 0,
  };
  const faults = faultsOf((rules) => ({
    count: landingCases(rules).length === (rules.capture === 'either-side' ? 6 : 5),
    ...Object.fromEntries(
      landingCases(rules).map((id) => {
        const { position, hand } = arrivalOf(id, rules, true);
        const isWhole = totalStones(position.board) + hand.count === rules.stones * 12;
        return [id, isWhole && PLACES[id](hand.cell, position.board) && moveOfCase(id, rules).position.turn !== 'end'];
      }),
    ),
  }));
  expect(faults).toEqual([]);
});

test('every example can be tried and solved, by the move that is pictured', () => {
  const faults = faultsOf((rules) =>
    Object.fromEntries(
      [false, true].flatMap((isMirrored) =>
        ['setup', ...MOVES].map((id) => {
          const drill = drillFor(exampleExercise(id, { rules, isMirrored }));
          const { result, position } = solvedAttempt(drill);
          const saysRight = drill.hints(drill.start).some(({ note }) => note.code === 'hintDirection');
          const pictured = exampleChange(t, id, rules).frames.at(-1).position;
          const isSame = formatPosition(position) === formatPosition(pictured);
          return [`${id} ${isMirrored}`, result === 'solved' && isSame && !(isMirrored && saysRight)];
        }),
      ),
    ),
  );
  expect(faults).toEqual([]);
});

/** What the engine says of all that each rule's prose claims. */
const landed = (rules, ...ids) => ids.map((id) => rulingOn(id, rules));
const CLAIMS = {
  setup: ({ rules, isMirrored }) => [startingPosition(rules.stones), rules.pie, isMirrored],
  sow: ({ rules, isMirrored }) => [landed(rules, 'stones'), isMirrored],
  landing: ({ rules }) => landed(rules, ...landingCases(rules)),
  'extra-turn': ({ rules }) => landed(rules, 'store'),
  capture: ({ rules }) => landed(rules, 'mine-facing-stones', 'mine-facing-nothing', 'theirs-facing-stones'),
  end: ({ rules }) => [...landed(rules, 'out-other-next'), rulingOf(exampleMove('end', rules))],
  win: ({ rules }) => totalStones(startingPosition(rules.stones).board),
};

test.each(Object.keys(CLAIMS))('the prose on %s stays just when the engine plays as it says', (id) => {
  const usual = JSON.stringify(CLAIMS[id](STANDARD));
  const wrong = EVERY_HOUSE.filter(
    (house) => (JSON.stringify(CLAIMS[id](house)) === usual) !== (changesTo(id, house).length === 0),
  );
  expect(wrong.slice(0, 3)).toEqual([]);
});

test.each(LOCALES)('in %s every house has words of its own, with its own numbers and its own side', (locale) => {
  const words = wordsFor(locale);
  const [left, right] = SIDE_WORDS[locale].map((words) => new RegExp(words, 'g'));
  const texts = EVERY_HOUSE.map((house) => tellHouseRule(words, 'summary', house));
  expect([texts[0], new Set(texts).size]).toEqual([undefined, texts.length]);
  const wrong = EVERY_HOUSE.filter(({ rules: { stones }, isMirrored }, place) => {
    // Arabic spells out one stone and two.
    const text = texts[place]?.replace('ضع حجرًا واحدًا في كل', '1').replace('ضع حجرين', '2');
    const sides = text && [left, right].map((side) => text.match(side)?.length ?? 0);
    return (
      text &&
      (String(numbersIn(text)) !== `${stones},${stones * 6 + 1}` || String(sides) !== (isMirrored ? '2,0' : '0,2'))
    );
  });
  expect(wrong.slice(0, 3)).toEqual([]);
  const card = (house) => CORE_RULES.map((id) => `${words.ruleCard[id]()} ${tellRule(words, id, house)}`).join(' ');
  expect(Math.max(...EVERY_HOUSE.map((house) => card(house).split(' ').length))).toBeLessThanOrEqual(205);
});

const SPELLED = {
  en: { 3: 'three', 4: 'four', 5: 'five', 6: 'six', 8: 'eight' },
  es: { 3: 'tres', 4: 'cuatro', 5: 'cinco', 6: 'seis', 8: 'ocho' },
  fr: { 3: 'trois', 4: 'quatre', 5: 'cinq', 6: 'six', 8: 'huit' },
  pt: { 3: 'três', 4: 'quatro', 5: 'cinco', 6: 'seis', 8: 'oito' },
  de: { 3: 'drei', 4: 'vier', 5: 'fünf', 6: 'sechs', 8: 'acht' },
  ar: { 3: 'ثلاث', 4: 'أربع', 5: 'خمس', 6: 'ستة', 8: 'ثماني' },
};

test.each(LOCALES)('in %s the prose’s numbers are the engine’s and the races’', (locale) => {
  const { stones } = presets.standard;
  const total = totalStones(startingPosition(stones).board);
  const spelled = SPELLED[locale];
  for (const id of ['summary', 'setup']) expect(ruleIn(locale, id)).toContain(spelled[stones]);
  expect(numbersIn(ruleIn(locale, 'setup'))[0]).toBe(total);
  expect([...new Set(numbersIn(ruleIn(locale, 'win')))]).toEqual([total / 2, total / 2 + 1]);
  const turns = landingCases(presets.standard).map((id) => moveOfCase(id, presets.standard).summary);
  expect(ruleIn(locale, 'landing')).toContain(spelled[turns.length]);
  expect(ruleIn(locale, 'landing')).toContain(
    spelled[turns.filter(({ extraTurn, captured }) => !extraTurn && !captured).length],
  );

  const steps = /id="young-child">(.*?)<\/Section>/s.exec(proseIn(locale))[1].match(/^\d\..*/gm);
  const [first, second, game] = ['first-race', 'second-race', 'first-game'].map(findGame);
  const numbers = [first.raceTo, second.raceTo, stonesInRow(game.first.start.board, 'a') / 6];
  expect(steps).toEqual(numbers.map((number) => expect.stringMatching(` ب?${spelled[number]}`)));

  // No other number stands outside a rule, where a house could not replace it.
  expect(
    numbersIn(
      plain(
        proseIn(locale)
          .replace(/<Rule.*?<\/Rule>/gs, '')
          .replace(/^\d\./gm, ''),
      ),
    ),
  ).toEqual([]);
});

test.each(LOCALES)('in %s the guide has every section, rule and question, and opens in five sentences', (locale) => {
  const idsOf = (tag) => [...proseIn(locale).matchAll(new RegExp(`<${tag} id="(.*?)"`, 'g'))].map(([, id]) => id);
  expect([idsOf('Section'), idsOf('Rule')]).toEqual([SECTIONS, Object.keys(ruleSettings)]);
  expect(SECTIONS.flatMap((id) => sections[id].questions ?? []).sort()).toEqual([...QUESTIONS].sort());
  expect(ruleIn(locale, 'summary').match(/\.( |$)/g)).toHaveLength(5);
});
