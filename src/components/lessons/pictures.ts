// A picture of each core rule, which the engine plays under any rules.
import { exampleMove } from '../../content/examples';
import type { CoreRuleId } from '../../content/guide';
import { CELLS, isStore, startingPosition, storeOf } from '../../engine/core';
import type { Move, Rules } from '../../engine/core';
import type { Words } from '../../i18n';
import { dropsOf, marksOf } from '../../tutor/marks';
import type { Scene } from '../board/BoardView';
import { framesOf } from '../board/frames';

const [YOURS, THEIRS] = [storeOf('a'), storeOf('b')];

/** The board where the last stone has fallen, before a capture or a sweep takes stones away. */
function landed(move: Move): Scene {
  const [{ position, marks }] = framesOf([move])
    .filter(({ event }) => event?.kind === 'drop')
    .slice(-1);
  return { position, marks };
}

function sow(t: Words, rules: Rules): Scene {
  const move = exampleMove('sow', rules);
  const relay = move.events.flatMap((event) => (event.kind === 'relay' ? event.cell : [])).at(0);
  if (relay === undefined) return landed(move);
  return { ...landed(move), marks: { route: dropsOf(move), target: relay }, tag: t.pictureTags.sowOn() };
}

function extraTurn(t: Words, rules: Rules): Scene {
  const move = exampleMove('extra-turn', rules);
  return { ...landed(move), tag: move.summary.extraTurn ? undefined : t.pictureTags.turnOver() };
}

function capture(t: Words, rules: Rules): Scene {
  const move = exampleMove('capture', rules);
  return { ...landed(move), tag: move.summary.captured > 0 ? undefined : t.pictureTags.noCapture() };
}

function end(t: Words, rules: Rules): Scene {
  const move = exampleMove('end', rules);
  const { leftovers = 0, sweep } = move.summary.ending ?? {};
  const [{ position }] = framesOf([move])
    .filter(({ event }) => event?.kind !== 'sweep')
    .slice(-1);
  const watch = CELLS.filter((cell) => !isStore(cell) && position.board[cell] > 0);
  const tag = t.pictureTags[({ a: 'toYou', b: 'toThem', nobody: 'uncounted' } as const)[sweep?.to ?? 'nobody']];
  return { position, marks: { route: marksOf(move).route, watch }, tag: tag({ count: leftovers }), isOver: true };
}

function win(t: Words, rules: Rules): Scene {
  const { position } = exampleMove('end', rules);
  const [yours, theirs] = [position.board[YOURS], position.board[THEIRS]];
  return { position, marks: { target: YOURS }, tag: t.pictureTags.won({ yours, theirs }) };
}

const setup = (t: Words, { stones }: Rules): Scene => ({
  position: startingPosition(stones),
  marks: { target: YOURS },
  tag: t.board.yourStore(),
});

const PICTURES = { setup, sow, 'extra-turn': extraTurn, capture, end, win };

export const pictureOf = (t: Words, id: CoreRuleId, rules: Rules): Scene => PICTURES[id](t, rules);
