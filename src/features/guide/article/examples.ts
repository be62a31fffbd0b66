// What the guide draws and says of each example.
import { rulingOf } from '../../../content/disputes';
import { exampleMove } from '../../../content/examples';
import type { ExampleId, MoveExample } from '../../../content/examples';
import { CELLS, SIDES, facing, isStore, otherSide, rowOf, startingPosition, storeOf } from '../../../engine/core';
import type { Cell, Move, Rules } from '../../../engine/core';
import type { Words } from '../../../i18n';
import { pictureOf } from '../../../components/lessons/pictures';
import { changeOf } from '../BeforeAfter';
import type { Change } from '../BeforeAfter';

/** The pits are filled one by one. */
function settingUp({ stones }: Rules): Change {
  const start = startingPosition(stones);
  const upTo = (last: Cell): Change['before'] => ({
    position: { ...start, board: start.board.map((count, cell) => (cell <= last ? count : 0)) },
  });
  return { before: upTo(-1), frames: [-1, ...CELLS.filter((cell) => !isStore(cell))].map(upTo) };
}

export function exampleChange(t: Words, id: ExampleId, rules: Rules): Change {
  if (id === 'setup') return settingUp(rules);
  const { before, frames } = changeOf([exampleMove(id, rules)]);
  if (id !== 'end') return { before, frames };
  const { position } = frames[frames.length - 1];
  const to = exampleMove(id, rules).summary.ending?.sweep?.to;
  const after = { position, marks: to && { target: storeOf(to) }, tag: pictureOf(t, id, rules).tag };
  return { before, frames: [...frames, after] };
}

function sentencesOf(t: Words, id: MoveExample, move: Move): string[] {
  const { examples: words } = t;
  const { from, last, relays, extraTurn, captured, ending } = move.summary;
  const count = move.before.board[from];
  const ruling = t.disputeRulings[rulingOf(move)]();
  if (id === 'sow') return [words[relays > 0 ? 'relay' : 'sow']({ count })];
  if (id === 'extra-turn') return [words.store({ count }), extraTurn ? words.again() : ruling];
  const [yours, theirs] = SIDES.map((side) => move.position.board[storeOf(side)]);
  if (ending) return [words.end({ count: ending.leftovers }), ruling, `${t.pictureTags.won({ yours, theirs })}.`];
  const faced = move.before.board[facing(last)];
  const landing = faced > 0 ? words.facing({ count, facing: faced }) : words.facingNothing({ count });
  return [landing, ruling, ...(captured > 0 ? [words.gained({ count: captured })] : [])];
}

/** An example in words, and the places on its board that they point at. */
export function tellExample(t: Words, id: MoveExample, rules: Rules): { text: string; places: Record<string, Cell[]> } {
  const move = exampleMove(id, rules);
  const { from, last, ending: { out = 'a' } = {} } = move.summary;
  return {
    text: sentencesOf(t, id, move).join(' '),
    places: {
      from: [from],
      last: [last],
      relay: [from + move.before.board[from]],
      facing: isStore(last) ? [] : [facing(last)],
      out: [...rowOf(out)],
      leftovers: [...rowOf(otherSide(out))],
    },
  };
}
