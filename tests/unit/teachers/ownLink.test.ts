import { expect, test } from 'vitest';
import { ownLinkIn } from '../../../src/features/open/ownLink';

const HOME = new URL('https://school.example/stone/');
const LINK = 'https://school.example/stone/es/set/?puzzles=c102.c103&title=Week+1';

test.each([
  LINK,
  `Homework (${LINK}).`,
  `  <${LINK.replace('&', '&amp;')}>`,
  LINK.replace('https://school', 'School'),
  `https://mail.example/?url=${encodeURIComponent(LINK)}&data=1`,
])('%j opens the link', (text) => expect(ownLinkIn(text, HOME)).toBe(LINK));

test.each([
  ['school.example/stone', 'https://school.example/stone'],
  ['https://school.example/stone/teachers/class/*name=Bo', 'https://school.example/stone/teachers/class/#name=Bo'],
])('%j opens %s', (text, link) => expect(ownLinkIn(text, HOME)).toBe(link));

test.each([
  '',
  'https://school.example.org/stone/',
  'hello',
  'https://school.example/other/',
  'https://preschool.example/stone/',
  'javascript:alert(1)',
])('%j opens nothing', (text) => expect(ownLinkIn(text, HOME)).toBeUndefined());
