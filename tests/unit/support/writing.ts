// Boards and games, written as people and their programs write them. Nothing here asks the reader.
import { formatMoves, formatPosition } from '../../../src/engine';
import { drawBoard } from '../../../src/components/paste/drawing';

const parts = ({ board }) => ({
  a: board.slice(0, 6),
  b: board.slice(7, 13),
  far: board.slice(7, 13).reverse(),
  A: board[6],
  B: board[13],
});
const wide = (counts, gap = '') => counts.map((count) => String(count).padStart(3)).join(gap);
const lines = (...each) => each.join('\n');
const style = (write) => (position) => write(parts(position), position);

// prettier-ignore
export const BOARD_STYLES = {
  notation: style((_, position) => formatPosition(position)),
  copied: style((_, position) => drawBoard(position)),
  'copied in a mirror': style((_, position) => drawBoard(position, true)),
  'copied, with its spaces squeezed': style((_, position) => drawBoard(position).replace(/^ +| (?= )/gm, '')),
  console: style(({ a, far, A, B }) => lines(`| ${far.join(' | ')} |`, `${B} |   | ${A}`, `| ${a.join(' | ')} |`)),
  'console, with blank pits': style(({ a, far, A, B }) =>
    lines(far.map((n) => `(${n || ' '})`).join(''), `${B}        ${A}`, a.map((n) => `(${n || ' '})`).join(''))),
  boxed: style(({ a, far, A, B }) =>
    lines('┌───┬───┐', `│   │${wide(far, '│')}│   │`, `│${wide([B])}├───────┤${wide([A])}│`, `│   │${wide(a, '│')}│   │`, '└───┴───┘')),
  'with numbered pits': style(({ a, far, A, B }) =>
    lines(wide([6, 5, 4, 3, 2, 1]), '-----', wide(far), `${B}       ${A}`, wide(a), '-----', wide([1, 2, 3, 4, 5, 6]))),
  'with lettered pits': style(({ a, far, A, B }) => lines('f e d c b a', wide(far), `${B}   ${A}`, wide(a), 'A B C D E F')),
  'with named stores': style(({ a, far, A, B }) => lines(wide(far), `P2: ${B}        P1: ${A}`, wide(a))),
  'turned round': style(({ a, b, A, B }) => lines('Player 1', wide([...a].reverse()), `${A}      ${B}`, wide(b), 'Player 2')),
  'stores beside the top row': style(({ a, far, A, B }) => lines(`[${B}] ${wide(far)} [${A}]`, `     ${wide(a)}`)),
  'stores beside both rows': style(({ a, far, A, B }) => lines(wide([B, ...far, A]), wide([B, ...a, A]))),
  staggered: style(({ a, far, A, B }) => lines(wide([B, ...far]), `   ${wide([...a, A])}`)),
  spreadsheet: style(({ a, far, A, B }) => lines([B, ...far, ''].join('\t'), ['', ...a, A].join('\t'))),
  'stores in brackets': style(({ a, far, A, B }) => lines(`(${B}) ${far.join(' ')}`, `${a.join(' ')} (${A})`)),
  'rows as seen': style(({ a, far, A, B }) => lines([B, ...far].join(' '), [...a, A].join(' '))),
  'rows as seen, on one line': style(({ a, far, A, B }) => `${[B, ...far].join(' ')} / ${[...a, A].join(' ')}`),
  'rows in sowing order': style(({ a, b, A, B }) => lines([...a, A].join(' '), [...b, B].join(' '))),
  'rows, then a score': style(({ a, far, A, B }) => lines(far.join(' '), a.join(' '), `Score: ${A} - ${B}`)),
  'rows headed A and B': style(({ a, b, A, B }) => lines(`A ${[...a, A].join(' ')}`, `B ${[...b, B].join(' ')}`)),
  'rows headed A= and B=': style(({ a, b, A, B }) => lines(`A=${[...a, A]}`, `B=${[...b, B]}`)),
  'rows headed B and A': style(({ a, far, A, B }) => lines(`B: ${[B, ...far].join(' ')}`, `A: ${[...a, A].join(' ')}`)),
  'rows headed by compass': style(({ a, far, A, B }) => lines(`North: ${far.join(' ')} store ${B}`, `South: ${a.join(' ')} store ${A}`)),
  'rows headed by names': style(({ a, b, A, B }) => lines(`Red: ${[...a, A].join(', ')}`, `Azul: ${[...b, B].join(', ')}`)),
  'names, and their stores below': style(({ a, far, A, B }) =>
    lines(`Blue ${far.join(' ')}`, `Red ${a.join(' ')}`, `Red's store: ${A}`, `Blue's store: ${B}`)),
  'each pit labeled': style(({ a, b, A, B }) =>
    lines(...a.map((n, pit) => `A${pit + 1}: ${n}`), `Store A: ${A}`, ...b.map((n, pit) => `B${pit + 1}: ${n}`), `Store B: ${B}`)),
  upright: style(({ a, far, A, B }) => lines(`  [${B}]`, ...a.map((n, line) => `(${n}) (${far[line]})`), `  [${A}]`)),
  'upright, the other way': style(({ a, b, A, B }) => lines(A, ...b.map((n, line) => `${n} | ${a[5 - line]}`), B)),
  'upright, with labels': style(({ a, far, A, B }) =>
    lines(B, ...a.map((n, line) => `A${line + 1} ${n} | ${far[line]} B${6 - line}`), A)),
  'upright, numbered': style(({ a, far, A, B }) => lines(B, ...a.map((n, line) => `${line + 1}) ${n} ${far[line]}`), A)),
  'two columns': style(({ a, b, A, B }) => lines('A\tB', ...[...a, A].map((n, line) => `${n}\t${[...b, B][line]}`))),
  'bare, from A1': style((_, { board }) => board.join(' ')),
  'bare, with dashes': style((_, { board }) => board.join('-')),
  'bare, one to a line': style((_, { board }) => board.join('\n')),
  'bare, as seen': style(({ a, far, A, B }) => [B, ...far, ...a, A].join(' ')),
  'array from B’s store': style(({ a, b, A, B }) => `board = [${[B, ...a, A, ...b].join(', ')}]`),
  'array with the stores last': style(({ a, b, A, B }) => JSON.stringify([...a, ...b, A, B])),
  'two arrays': style(({ a, b, A, B }) => JSON.stringify([[...a, A], [...b, B]])),
  'two arrays, stores first': style(({ a, b, A, B }) => `[[${[A, ...a]}],\n [${[B, ...b]}]]`),
  json: style(({ a, b, A, B }) => JSON.stringify({ pits: [...a, ...b], stores: [A, B] })),
  'my side and your side': style(({ a, b, A, B }) => lines(`my side: ${a.join(' ')}`, `your side: ${b.join(' ')}`, `my store: ${A}`, `your store: ${B}`)),
  'me over them': style(({ a, far, A, B }) => lines(`Me: ${a.join(' ')} (${A})`, `Them: ${far.join(' ')} (${B})`)),
  'top, bottom, left and right': style(({ a, far, A, B }) => lines(`top row: ${far.join(' ')}`, `bottom row: ${a.join(' ')}`, `left store: ${B}`, `right store: ${A}`)),
  'letters on the stores’ line': style(({ a, far, A, B }) => lines(`  ${wide(far)}`, `${B}   U V W X Y Z      ${A}`, `  ${wide(a)}`)),
  'a mover’s mark beside a row': style(({ a, far, A, B }) => lines(`  ${wide(far)}   ▶ Player 2`, `${B}                     ${A}`, `  ${wide(a)}`)),
  'json, by numbered hollow': style((_, { board }) => JSON.stringify(Object.fromEntries(board.map((n, cell) => [cell + 1, String(n)])))),
  'a score between the rows': style(({ a, far, A, B }) => lines(far.join(' '), `You: ${A}   Computer: ${B}`, a.join(' '))),
  'stores before named pits': style(({ a, b, A, B }) => lines(`A: store ${A}, pits ${a.join(' ')}`, `B: store ${B}, pits ${b.join(' ')}`)),
  'stores across the corners': style(({ a, far, A, B }) => lines(`    ${far.join(' ')} | ${A}`, `${B} | ${a.join(' ')}`)),
};

export const OWN_STYLES = Object.keys(BOARD_STYLES).filter((name) => /^(notation|copied)/.test(name));

/** What a chat or a program may leave over a board or under it. */
export const STRAYS = [
  '19:41',
  'YOUR MOVE? 5',
  'Round 2 of 3',
  '7',
  '2026-03-04',
  'is it game over?',
  'ok 👍 thanks',
  '+1 555 0100',
];

export const TURN_STYLES = [
  (side) => `${side}’s turn`,
  (side) => `Player ${side} to move.`,
  (side) => `Turn: ${side}`,
  (side) => `Le toca a ${side}`,
];

export const WRAPPINGS = [
  (text) => text,
  (text) => `Game 3, after move 12\n${text}`,
  (text) => `\`\`\`text\n${text}\n\`\`\``,
  (text) => `${text.replaceAll('\n', '\r\n')}\r\n\r\nSent from my phone`,
  (text) => text.replace(/^/gm, '> '),
  (text) => `[26/12/2026, 11:30] Red: who is winning?\n${text}`,
];

const eachOf =
  (write, gap = ' ') =>
  (actions) =>
    actions.map(write).join(gap);
const label = ({ side, pit }) => `${side.toUpperCase()}${pit}`;

export const MOVE_STYLES = {
  notation: formatMoves,
  labels: eachOf(label, ', '),
  marked: eachOf((action, at) => label(action) + ['!', '', '?'][at % 3]),
  numbered: eachOf((action, at) => `${at + 1}. ${label(action)}`, '\n'),
  bare: eachOf(({ pit }) => pit),
  'bare, run together': eachOf(({ pit }) => pit, ''),
};
