// A written board with whoever moves on it.
import { SIDES, totalStones } from '../../../engine/board';
import { parsePosition } from '../../../engine/notation/position';
import { accept, limits, refuse } from '../../../engine/notation/text';
import type { Parsed } from '../../../engine/notation/text';
import type { Position } from '../../../engine/position';
import type { Rules } from '../../../engine/rules';
import { readBoards } from './boards';
import { sideNamed, takeTurn } from './names';
import type { BoardReading, Style } from './reading';

export interface PositionReading {
  /** With A to move and then with B, where the text does not say. The moves that follow may. */
  readonly starts: readonly Position[];
  readonly style: Style;
}

/** The site's notation, even in the middle of a sentence. A count too few or too many is then its mistake. */
const DOTTED = /(?:^|[^\d.-])(\d{1,9}(?:\.\d{1,9}){4,8} ?- ?\d{1,9}(?:\.\d{1,9}){4,8}(?:-[a-z]+\b)?)(?![\d-]|\.\d)/;

/** Where this is left after `takeTurn`, the text speaks of the turn in a way that only the reader can settle. */
const TURN_TALK = /\b(turn|turno|toca|moved|played|jugó)(?!\p{L})|\bp[ab] ?>/u;

/** Other separators make the site's notation too, on one line with a dash between the sides or a turn after them. */
function ownNotationIn(text: string): Parsed<Position> | undefined {
  const dotted = DOTTED.exec(text)?.[1];
  if (dotted) return parsePosition(dotted);
  const line = text.trim();
  const hasTurn = /\d[\s.,;:/|-]{0,9}(a|b|end)\W{0,9}$/.test(line) && /[/|]|\d\.\d/.test(line);
  const own =
    !line.includes('\n') && (hasTurn || line.match(/\d ?- ?(?=\d)/g)?.length === 1) ? parsePosition(line) : undefined;
  return own?.ok ? own : undefined;
}

/** A last lone letter says who moves, unless it is one of the two that name the rows or the stores. */
function takeLetter(text: string): { rest: string; mover?: string } {
  const found = /\b(a|b|end)[^\p{L}\d]{0,20}$/u.exec(text.trimEnd());
  const isName = found?.[1] !== 'end' && text.match(/\b[ab]\b/g)?.length === 2;
  return found && !isName ? { rest: text.slice(0, found.index), mover: found[1] } : { rest: text };
}

/** Twelve counts that make a whole set of stones leave both stores empty. */
function withEmptyStores(text: string, { stones }: Rules, isMirrored?: boolean): Parsed<BoardReading[]> {
  const read = readBoards(text, isMirrored);
  if (read.ok || read.error.code !== 'wrong-count' || read.error.count !== 12) return read;
  const filled = readBoards(`${text}\n0 0`, isMirrored);
  return filled.ok && totalStones(filled.value[0].board) === 12 * stones ? filled : read;
}

export function readPositions(text: string, rules: Rules, isMirrored?: boolean): Parsed<PositionReading[]> {
  const said = takeTurn(text);
  const { rest, mover } = said.mover ? said : takeLetter(text);
  const own = ownNotationIn(said.rest);
  if (own && !own.ok) return own;
  const boards: Parsed<BoardReading[]> = own
    ? accept([{ board: own.value.board, style: 'listed' }])
    : withEmptyStores(rest, rules, isMirrored);
  if (!boards.ok) return boards;

  const held = boards.value.filter(({ board }) => totalStones(board) <= limits.stones);
  if (held.length === 0) return refuse({ code: 'too-many-stones', limit: limits.stones });
  return accept(
    held.flatMap(({ board, style, sides }) => {
      const named = mover === 'end' ? mover : (sideNamed(mover) ?? (mover ? sides?.[mover] : undefined));
      const turn = named ?? (/-(a|b|end)\b/.test(text) ? own?.value.turn : undefined);
      const starts = (turn ? [turn] : SIDES).map((each) => ({ board, turn: each }));
      return TURN_TALK.test(rest) ? starts.map((start) => ({ style, starts: [start] })) : { style, starts };
    }),
  );
}
