// A picture of each core rule, which the engine plays under any rules and with their number of stones.
import type { Scene } from '../board/BoardView';
import { framesOf } from '../board/frames';
import type { Frame } from '../board/frames';
import type { CoreRuleId } from '../../content/coreRules';
import {
  PITS,
  cellOf,
  isStore,
  legalMoves,
  play,
  rowOf,
  startingPosition,
  storeOf,
  totalStones,
} from '../../engine/core';
import type { Cell, Move, Pit, Position, Rules } from '../../engine/core';
import type { Words } from '../../i18n';
import { totalUnder } from '../../narration/board';
import { settingKey } from '../../narration/rules';
import { dropsOf, marksOf } from '../../tutor/marks';

export interface Picture {
  /** What is printed, and shown until a tap. */
  readonly still: Scene;
  readonly frames: readonly Frame[];
}

const a = (pit: Pit): Cell => cellOf('a', pit);
const b = (pit: Pit): Cell => cellOf('b', pit);
const [YOURS, THEIRS] = [storeOf('a'), storeOf('b')];

/** A's turn, with some counts given. The other pits are as full as at the start, while the stones last. */
function positionWith(rules: Rules, given: Readonly<Record<Cell, number>>): Position {
  const board = startingPosition(0).board.map((_, cell) => given[cell] ?? 0);
  const spare = (): number => totalUnder(rules) - totalStones(board);
  for (const cell of PITS.flatMap((pit) => [a(pit), b(pit)]))
    board[cell] = given[cell] ?? Math.min(rules.stones, spare());
  board[THEIRS] += Math.floor(spare() / 2);
  board[YOURS] += spare();
  return { board, turn: 'a' };
}

/** A is far enough ahead to win whoever gets the leftovers, and has only `stones` in A6. */
export function lastStones(rules: Rules, stones: number): Position {
  const board = [0, 0, 0, 0, 0, stones, 0, 2, 0, 2, 0, 1, 0, Math.max(totalUnder(rules) / 2 - 7, 0)];
  board[YOURS] = totalUnder(rules) - totalStones(board);
  return { board, turn: 'a' };
}

/** It stands where the last stone has fallen, before a capture or a sweep takes stones away. */
function pictureOfMoves(moves: readonly Move[], changes: Partial<Scene>): Picture {
  const frames = framesOf(moves);
  const [{ position, marks }] = frames.filter(({ event }) => event?.kind === 'drop').slice(-1);
  return { frames, still: { position, marks, ...changes } };
}

function setup(t: Words, { stones }: Rules): Picture {
  const position = startingPosition(stones);
  const frames = position.board.flatMap((_, last): Frame[] => {
    const board = position.board.map((count, cell) => (cell <= last ? count : 0));
    return isStore(last) ? [] : [{ position: { ...position, board } }];
  });
  return { frames, still: { position, marks: { target: YOURS }, tag: t.board.yourStore() } };
}

function sow(t: Words, rules: Rules): Picture {
  if (rules.sowing === 'single')
    return pictureOfMoves([play(positionWith(rules, { [a(5)]: 6, [b(4)]: rules.stones }), 5, rules)], {});
  const move = play(positionWith(rules, { [a(3)]: 2, [a(5)]: 3, [b(2)]: 0 }), 3, rules);
  const [relay] = move.events.flatMap((event) => (event.kind === 'relay' ? event.cell : []));
  return pictureOfMoves([move], { marks: { route: dropsOf(move), target: relay }, tag: t.pictureTags.sowOn() });
}

function extraTurn(t: Words, rules: Rules): Picture {
  const move = play(positionWith(rules, { [a(3)]: 4 }), 3, rules);
  return pictureOfMoves([move], move.summary.extraTurn ? {} : { tag: t.pictureTags.turnOver() });
}

/** Each setting shows the capture that sets it apart. */
function capture(t: Words, rules: Rules): Picture {
  const facing = rules.capture === 'empty' ? 0 : rules.stones + 1;
  const move =
    rules.capture === 'either-side'
      ? play(positionWith(rules, { [a(5)]: 3, [b(1)]: 0 }), 5, rules)
      : play(positionWith(rules, { [a(1)]: 2, [a(3)]: 0, [b(4)]: facing }), 1, rules);
  return pictureOfMoves([move], move.summary.captured > 0 ? {} : { tag: t.pictureTags.noCapture() });
}

/** A goes out. Where the rules then give B a move, B leaves A's row empty. */
function lastMoves(rules: Rules): Move[] {
  const out = play(lastStones(rules, 1), 6, rules);
  return [
    out,
    ...legalMoves(out.position, rules)
      .filter(({ summary }) => summary.ending)
      .slice(0, 1),
  ];
}

function end(t: Words, rules: Rules): Picture {
  const moves = lastMoves(rules);
  const last = moves[moves.length - 1];
  const frames = framesOf(moves);
  const [{ position }] = frames.filter(({ event }) => event?.kind !== 'sweep').slice(-1);
  const marks = { route: marksOf(last).route, watch: rowOf('b').filter((cell) => position.board[cell] > 0) };
  const tag = t.pictureTags[settingKey(rules, 'leftovers')]({ count: last.summary.ending?.leftovers ?? 0 });
  return { frames, still: { position, marks, tag, isOver: true } };
}

/** It plays as a count of both stores, side by side. */
function win(t: Words, rules: Rules): Picture {
  const [{ position }] = lastMoves(rules).slice(-1);
  const [yours, theirs] = [position.board[YOURS], position.board[THEIRS]];
  const frames = Array.from({ length: Math.ceil(yours / 2) }, (_, pairs): Frame => {
    const board = position.board.map((count, cell) => (isStore(cell) ? Math.min(count, pairs * 2) : count));
    return { position: { ...position, board } };
  });
  return { frames, still: { position, marks: { target: YOURS }, tag: t.pictureTags.won({ yours, theirs }) } };
}

const PICTURES = { setup, sow, 'extra-turn': extraTurn, capture, end, win };

export const pictureOf = (t: Words, id: CoreRuleId, rules: Rules): Picture => PICTURES[id](t, rules);
