import { ROW } from './runs';

const TAB_WIDTH = 8;
/** What a chat puts before a message: a time, and perhaps who sent it. */
const SENT = /^\[?[\d/., ]{0,14}\d:\d\d(:\d\d)?[^:]{0,40}\p{L}: |^\[\d\d?:\d\d[^\]]{0,20}\]/u;
const NUMBERED_PLAYER = /\b(?:(?:player|jugador)[ _]{0,3}|p[ _]?)([012])\b/g;

/** "Player 1" becomes the word `pa`, so that its number is never taken for a count. Programs may count from 0. */
function withPlayersNamed(text: string): string {
  const numbers = new Set([...text.matchAll(NUMBERED_PLAYER)].map(([, number]) => number));
  return text.replace(NUMBERED_PLAYER, (name: string, number: string, at: number) => {
    const isRowHead = numbers.size === 1 && /^ +\d/.test(text.slice(at + name.length, at + name.length + 9));
    const isFirst = number === (numbers.has('0') ? '0' : '1');
    return isRowHead ? name : (isFirst ? 'pa' : 'pb').padStart(name.length);
  });
}

/** Programs draw an empty pit as a blank between borders, and people as a dot or a dash. */
function withZeros(line: string): string {
  if (/^ *(\d{1,3}|[._-])( +(\d{1,3}|[._-])){5} *$/.test(line) && /\d/.test(line)) return line.replace(/[._-]/g, '0');
  const filled = line.replace(/([([]) ( {0,3}[)\]])/g, (_, open: string, close: string) => `${open}0${close}`);
  const cells = filled.split('|');
  const isBlank = (cell: string): boolean => cell.trim() === '';
  const edge = (cells.length - ROW) / 2;
  const pits = cells.slice(edge, -edge);
  const isRow = [1, 2].includes(edge) && pits.every((cell) => /^ *\d* *$/.test(cell)) && !pits.every(isBlank);
  const zero = (cell: string, at: number): string =>
    at >= edge && at < edge + ROW && isBlank(cell) ? `0${cell.slice(1)}` : cell;
  return isRow ? cells.map(zero).join('|') : filled;
}

const withoutTabs = (line: string): string =>
  line.split('\t').reduce((left, cell) => left.padEnd(left.length + TAB_WIDTH - (left.length % TAB_WIDTH)) + cell);

/** Text in lower case, without what keyboards, chats and code fences add. Columns stay in line. */
export function plainText(text: string): string {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}|\ufe0f/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[‘’]/g, "'")
    .replace(/\b(player|jugador) (one|uno)\b/g, '$1   1')
    .replace(/\b(player|jugador) (two|dos)\b/g, '$1   2')
    .replace(/[│┃║¦]/g, '|')
    .replace(/[\u2500-\u257f]/g, '=')
    .replace(/(```|~~~)[a-z]*$/gm, '')
    .replace(/https?:\/\/\S+/g, '')
    .replace(/["“”«»`]|\u20e3/g, ' ');
  return withPlayersNamed(plain)
    .split(/\r\n?|\n/)
    .map((line) => withZeros(withoutTabs(line.replace(/^(> ?)+/, '').replace(SENT, ''))))
    .join('\n');
}
