// Whatever someone pastes: the site's own text, a board, or moves.
import { SIDES, cellOf, limits, newGame, parseLink, parseMoves, play, refusalAt, replay } from '../../engine/core';
import type { Action, Game, NotationError, Pit, Position } from '../../engine/core';
import { saysStopped } from '../../state/game/stopping';
import { countLinesIn, countsIn } from './lines';
import type { CountLine } from './lines';
import { drawingIn, linkIn, notationIn } from './own';

/** Any other text with twelve counts or more. It needs a yes. */
export interface PastedBoard {
  readonly lines: readonly CountLine[];
  readonly turn: Position['turn'];
  /** The moves that are written after it. */
  readonly moves: readonly Action[];
  /** The game that its numbers are, if they can be moves as well. */
  readonly asMoves?: Game;
}

export type Pasted =
  | { readonly kind: 'game'; readonly game: Game; readonly hasStopped?: boolean }
  | ({ readonly kind: 'board' } & PastedBoard)
  | { readonly kind: 'refused'; readonly error: NotationError };

/** Without what keyboards, mail and code fences add. */
const plainText = (text: string): string =>
  text
    .normalize('NFKC')
    // Arabic and Persian keyboards have digits and a comma of their own.
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll('،', ',')
    .replace(/\u20e3/g, ' ')
    .replace(/\r\n?/g, '\n')
    .replace(/\p{Cf}|\ufe0f|^(> ?)+|(```|~~~)[a-z]*$/gmu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replaceAll('\t', '    ');

const TURN = /\b([ab])(?:['’]s turn| to (?:move|play)| moves\b(?!:))|(?:turn:|juega|le toca a) +([ab])\b/i;

function turnIn(text: string): Position['turn'] | undefined {
  if (/^(game over|fin de la partida)\W*$/im.test(text)) return 'end';
  const [, before, after] = TURN.exec(text) ?? [];
  return SIDES.find((side) => side === (before ?? after)?.toLowerCase());
}

/** In any language, "Copy as text" names the mover in a few words under its drawing. */
function sideUnder(rest: string): Position['turn'] | undefined {
  const words = rest.trim().split('\n')[0].split(/\s+/);
  const named = SIDES.filter((side) => words.includes(side.toUpperCase()));
  return words.length <= 3 && named.length === 1 ? named[0] : undefined;
}

/** The moves of the lines that hold nothing else. A question, or a row of a board's labels, is not played. */
function movesIn(text: string): Action[] {
  return text.split('\n').flatMap((line) => {
    const parsed = parseMoves(line.replace(/^\s*(moves|jugadas):|!/gi, ''));
    const isLabels =
      /^\W*([ab])(?:1\W+\1?2\W+\1?3\W+\1?4\W+\1?5\W+\1?6|6\W+\1?5\W+\1?4\W+\1?3\W+\1?2\W+\1?1)\W*$/i.test(line);
    return parsed.ok && !isLabels && !line.includes('?') ? parsed.value : [];
  });
}

const isLegal = (game: Game): boolean => !replay(game).illegal;

/** Moves start from the page's own start, or a new game, or else go on from the board in view. */
function startsFor(game: Game): Game[] {
  return [newGame(game.rules, game.start), newGame(game.rules), game];
}

const withMoves = (game: Game, moves: readonly Action[]): Game => ({ ...game, actions: [...game.actions, ...moves] });

/** Pits from 1 to 6, each sown by whoever is to move. Nothing, if one cannot be. */
function playBare(game: Game, pits: readonly Pit[]): Game | undefined {
  let { position } = replay(game);
  const moves: Action[] = [];
  for (const pit of pits) {
    const side = position.turn;
    if (side === 'end' || refusalAt(position, cellOf(side, pit), game.rules)) return undefined;
    moves.push({ kind: 'sow', side, pit });
    position = play(position, pit, game.rules).position;
  }
  return withMoves(game, moves);
}

function bareGameIn(text: string, game: Game): Game | undefined {
  const bare = text.replace(/^\s*(moves|jugadas):/i, '');
  if (/[\p{L}07-9]/u.test(bare)) return undefined;
  const pits = (bare.match(/\d/g) ?? []).map((digit) => Number(digit) as Pit);
  return pits.length > 0
    ? startsFor(game)
        .flatMap((start) => playBare(start, pits) ?? [])
        .at(0)
    : undefined;
}

/** A link says everything, and has the last word. One that names only rules gives way to a board beside it. */
function readLink(text: string): Pasted | undefined {
  const link = linkIn(text);
  if (!link || (countsIn(countLinesIn(text)).length >= 12 && !/\b(position|moves)=/i.test(link.value)))
    return undefined;
  const parsed = parseLink(link.value);
  if (!parsed.ok) return { kind: 'refused', error: parsed.error };
  return {
    kind: 'game',
    game: withMoves(parsed.value, movesIn(text.slice(link.to))),
    hasStopped: saysStopped(link.value),
  };
}

function readOwnBoard(text: string, { rules }: Game): Pasted | undefined {
  const found = drawingIn(text) ?? notationIn(text);
  if (!found) return undefined;
  if (!found.value.ok) return { kind: 'refused', error: found.value.error };
  const start = newGame(rules, { turn: turnIn(text) ?? sideUnder(text.slice(found.to)) ?? 'a', ...found.value.value });
  return { kind: 'game', game: withMoves(start, movesIn(text.slice(found.to))) };
}

/** Moves as `A3`. Nothing, if the text has none. */
function readMoves(text: string, game: Game): Pasted | undefined {
  const moves = movesIn(text);
  const written = moves.length > 0 ? undefined : parseMoves(text.replace(/[!?]/g, ''));
  if (written && !written.ok && /^\W*[ab][1-6]/i.test(text)) return { kind: 'refused', error: written.error };
  const games = startsFor(game).map((start) => withMoves(start, written?.ok ? written.value : moves));
  if (games[0].actions.length > limits.moves)
    return { kind: 'refused', error: { code: 'too-many-moves', limit: limits.moves } };
  return games[0].actions.length > 0 ? { kind: 'game', game: games.find(isLegal) ?? games[0] } : undefined;
}

/** `game` is the one in view, up to its board. It gives the rules to all but a link. */
export function readPasted(pasted: string, game: Game): Pasted {
  if (pasted.length > limits.characters)
    return { kind: 'refused', error: { code: 'too-long', limit: limits.characters } };
  const text = plainText(pasted);
  const own = readLink(text) ?? readOwnBoard(text, game);
  if (own) return own;

  const lines = countLinesIn(text);
  const [count, moves, asMoves] = [countsIn(lines).length, movesIn(text), bareGameIn(text, game)];
  if (count >= 12) {
    const turn = turnIn(text) ?? (moves[0]?.kind === 'sow' ? moves[0].side : 'a');
    return { kind: 'board', lines, turn, moves, asMoves };
  }
  if (asMoves) return { kind: 'game', game: asMoves };
  return (
    readMoves(text, game) ?? {
      kind: 'refused',
      error: count > 0 ? { code: 'wrong-count', count } : { code: 'no-position' },
    }
  );
}
