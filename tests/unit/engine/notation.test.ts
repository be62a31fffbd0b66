import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  formatLink,
  formatMoves,
  formatPosition,
  formatRules,
  namesGame,
  newGame,
  parseCount,
  parseLink,
  parseMoves,
  parsePosition,
  parseRules,
  presets,
} from '../../../src/engine';
import { readPasted } from '../../../src/components/paste/readPasted';
import { anyPosition, anyRules, combinations } from '../support/games';

const CLEAN = '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a';

describe('positions', () => {
  test.each([
    '2.3.0.1.4.5.6-4.3.2.5.4.3.6',
    '  2.3.0.1.4.5.6-4.3.2.5.4.3.6-A. ',
    '2. 3.0 .1.4.5.6 - 4.3.2.5.4.3.6 - a',
    '2,3,0,1,4,5,6/4,3,2,5,4,3,6/a',
    '2, 3, 0, 1, 4, 5, 6 - 4, 3, 2, 5, 4, 3, 6, a!',
    '2 3 0 1 4 5 6 -4 3 2 5 4 3 6 -a',
    '2 3 0 1 4 5 6\r\n4 3 2 5 4 3 6\r\n',
    '2\t3\t0\t1\t4\t5\t6\n4\t3\t2\t5\t4\t3\t6\nA',
    '2 3 0 1 4 5 6 4 3 2 5 4 3 6',
    '2.3.0.1.4.5.6 4.3.2.5.4.3.6 a',
    '2:3:0:1:4:5:6 / 4:3:2:5:4:3:6: A',
    '2;3;0;1;4;5;6|4;3;2;5;4;3;6',
    '“2.3.0.1.4.5.6–4.3.2.5.4.3.6—a”.',
    '[2,3,0,1,4,5,6]\n[4,3,2,5,4,3,6]',
    '\uFEFF２.3.0.1.4.5.6\u00A0-\u200B4.3.2.5.4.3.06-a',
    '2\n3\n0\n1\n4\n5\n6\n4\n3\n2\n5\n4\n3\n6',
  ])('%j reads as the clean text', (text) => expect(formatPosition(parsePosition(text).value)).toBe(CLEAN));

  test.each([
    [' ', { code: 'no-position' }],
    ['4.4.4.4.4.4-4.4.4.4.4.4-a', { code: 'wrong-count', count: 12 }],
    ['4.4.4.4.4.4.5.0-4.4.4.4.4.4.0-a', { code: 'wrong-count', count: 15 }],
    ['4.4.4.4.4.4-0.4.4.4.4.4.4.0-a', { code: 'uneven-sides' }],
    ['4 4 4.5 4 4 0 / 4 4 4 4 4 4 0', { code: 'fraction', text: '4.5' }],
    ['4,4,.5,4,4,4,0-4,4,4,4,4,4,0', { code: 'fraction', text: '.5' }],
    ['4 4 -4 4 4 4 0 / 4 4 4 4 4 4 0', { code: 'negative', text: '-4' }],
    ['-1.4.4.4.4.4.0-4.4.4.4.4.4.0', { code: 'negative', text: '-1' }],
    ['4.4.4.4.4.4.0--2.4.4.4.4.4.0', { code: 'negative', text: '-2' }],
    ['4 4 4 4 4 4 0\n−3 4 4 4 4 4 0', { code: 'negative', text: '-3' }],
    ['4.4.x.4.4.4.0-4.4.4.4.4.4.0', { code: 'not-a-count', text: 'x' }],
    ['4.4.1e1.4.4.4.0-4.4.4.4.4.4.0', { code: 'not-a-count', text: '1e1' }],
    ['4.4.4.4.4.4.0-4.4.4.4.4.4.0-c', { code: 'unknown-turn', text: 'c' }],
    ['145.0.0.0.0.0.0-0.0.0.0.0.0.0', { code: 'too-many-stones', limit: 144 }],
  ])('%j is refused', (text, error) => expect(parsePosition(text)).toEqual({ ok: false, error }));

  test('the limits are inclusive', () => {
    expect(parsePosition('144.0.0.0.0.0.0-0.0.0.0.0.0.0').ok).toBe(true);
    expect(parsePosition(CLEAN.padEnd(10_000)).ok).toBe(true);
    expect(parsePosition(CLEAN.padEnd(10_001)).error).toEqual({ code: 'too-long', limit: 10_000 });
  });
});

describe('moves', () => {
  test.each([
    'A3, A6, Swap, B2.',
    'a3 a6\nswap\tb2',
    'a3a6swap-b 2',
    'a3a6swapb2',
    '1. A3 2. A6\n3) swap 4: b2',
    'a3 -> a6->swap → b2',
  ])('%j reads as the clean text', (text) => {
    expect(formatMoves(parseMoves(text).value)).toBe('a3.a6.swap.b2');
  });

  test('a stray word is named with its place', () => {
    expect(parseMoves('a3.a7').error).toEqual({ code: 'unknown-move', text: 'a7', number: 2 });
  });

  test('2,000 is the limit', () => {
    expect(parseMoves('a1.'.repeat(2000)).value).toHaveLength(2000);
    expect(parseMoves('a1.'.repeat(2001)).error).toEqual({ code: 'too-many-moves', limit: 2000 });
  });
});

describe('links', () => {
  const clean = `position=${CLEAN}&rules=vying&stones=4&moves=a1`;

  test.each([
    `?${clean}&utm_source=mail&fbclid=x-1`,
    `?${clean}?authuser=0`,
    `?${encodeURIComponent(clean)}`,
    `?${clean.toUpperCase()}.`,
    `?${clean.replaceAll('&', '&amp;')}`,
    `?${clean}&rules=Vying&capture=&end=No+Move`,
  ])('%s reads as the clean link', (search) => expect(formatLink(parseLink(search).value)).toBe(clean));

  test('an empty link is the standard game, and the stones switch fills the board', () => {
    expect(parseLink('').value.rules).toEqual(presets.standard);
    expect(formatPosition(parseLink('?stones=3').value.start)).toBe('3.3.3.3.3.3.0-3.3.3.3.3.3.0-a');
    expect(parseRules('rules=vying&pie=false').value.pie).toBe(false);
  });

  test.each([
    ['rules=oware', { code: 'unknown-value', name: 'rules', text: 'oware', allowed: 'standard, vying, avalanche' }],
    ['rules=constructor', { code: 'unknown-value', name: 'rules' }],
    ['stones=13', { code: 'unknown-value', name: 'stones', allowed: '1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12' }],
    ['capture=none&capture=empty', { code: 'repeated', name: 'capture' }],
    ['position=1.2.3', { code: 'wrong-count' }],
    ['moves=c1', { code: 'unknown-move' }],
  ])('%s is refused', (search, error) => expect(parseLink(search).error).toMatchObject(error));

  test('only game parameters name a game', () => {
    expect(['?Stones=3', '?moves=a1', '?utm_source=x', ''].map(namesGame)).toEqual([true, true, false, false]);
  });

  test('every rule set round-trips', () => {
    for (const rules of combinations()) expect(parseRules(formatRules(rules)).value).toEqual(rules);
  });
});

describe('one count', () => {
  test.each([
    ['', 0],
    [' 07. ', 7],
    ['１２', 12],
  ])('%j is %i', (text, count) => expect(parseCount(text).value).toBe(count));

  test.each([
    ['−2', 'negative'],
    ['4.5', 'fraction'],
    ['4,5', 'fraction'],
    ['½', 'fraction'],
    ['4 5', 'not-a-count'],
    ['1e1', 'not-a-count'],
  ])('%j is refused as %s', (text, code) => expect(parseCount(text).error.code).toBe(code));
});

describe('fuzzing', () => {
  const anyMoves = fc.array(fc.constantFrom('a1', 'a6', 'b2', 'b5', 'swap')).map((words) => words.join('.'));
  const anyLink = fc
    .tuple(anyPosition, anyRules, anyMoves)
    .map(([start, rules, moves]) => formatLink({ start, rules, actions: parseMoves(moves).value }));
  const noise = fc.oneof(fc.constantFrom(...' .,-/\n&=?%09abAB'), fc.string({ unit: 'binary', maxLength: 3 }));

  /** Clean text with a few edits lands on both sides of the line between accepted and refused. */
  const damaged = (clean) =>
    fc.tuple(clean, fc.array(fc.tuple(fc.nat(), fc.nat(2), noise), { maxLength: 3 })).map(([text, edits]) =>
      edits.reduce((edited, [place, cut, added]) => {
        const at = place % (edited.length + 1);
        return edited.slice(0, at) + added + edited.slice(at + cut);
      }, text),
    );

  test.each([
    ['position', parsePosition, formatPosition, anyPosition.map(formatPosition)],
    ['move', parseMoves, formatMoves, anyMoves],
    ['rule', parseRules, formatRules, anyRules.map(formatRules)],
    ['link', parseLink, formatLink, anyLink],
    [
      'paste',
      (text) => {
        const read = readPasted(text, newGame(presets.vying));
        if (read.kind === 'game') return { ok: true, value: read.game };
        return { ok: false, error: read.error ?? { code: 'no-position' } };
      },
      formatLink,
      fc.oneof(anyLink, anyMoves, anyPosition.map(formatPosition)),
    ],
  ])('the %s parser never throws, and what it accepts round-trips', (_, parse, format, clean) => {
    const seen = new Set();
    fc.assert(
      fc.property(fc.oneof(damaged(clean), fc.string({ unit: 'binary' })), (text) => {
        const parsed = parse(text);
        seen.add(parsed.ok);
        if (parsed.ok) expect(parse(format(parsed.value))).toEqual(parsed);
      }),
      { numRuns: 1500 },
    );
    expect(seen.size).toBe(2);
  });
});
