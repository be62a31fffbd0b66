// The checks of the game's own values, each named as its argument is.
import { CELLS, PITS, SIDES, totalStones } from './board';
import type { Board } from './board';
import { fields, listOf, oneOf, optional, refuse, whole } from './checks';
import type { Check } from './checks';
import { limits } from './notation/text';
import { SWITCHES, switches } from './rules';

export const side = oneOf(SIDES);
export const pit = oneOf(PITS);
export const cell = whole(0, CELLS.length - 1);
const count = whole(0, limits.stones);

export const board: Check = (value, name) => {
  listOf(count)(value, name);
  const cells = value as Board;
  if (cells.length !== CELLS.length) refuse(true, name, `a list of ${CELLS.length}`, value);
  if (totalStones(cells) > limits.stones)
    refuse(true, name, `at most ${limits.stones} stones in all`, totalStones(cells));
};

export const position = fields({ board, turn: oneOf([...SIDES, 'end']) });

export const rules = fields({
  ...Object.fromEntries(SWITCHES.map((name) => [name, oneOf(switches[name])])),
  extra: optional(oneOf(switches.extra)),
});

/** An object whose other fields depend on its `kind`. */
const byKind =
  (kinds: Readonly<Record<string, Readonly<Record<string, Check>>>>): Check =>
  (value, name) => {
    fields({ kind: oneOf(Object.keys(kinds)) })(value, name);
    fields(kinds[(value as { kind: string }).kind])(value, name);
  };

export const actions = listOf(byKind({ sow: { side, pit }, swap: {} }));

export const game = fields({ rules, start: position, actions });

export const event = byKind({
  lift: { cell },
  relay: { cell },
  drop: { cell },
  skip: { cell },
  capture: { cell, facing: cell, to: side, count },
  sweep: { row: side, to: side, count },
  'extra-turn': {},
  pass: { to: side },
  end: {},
});

export const query: Check = (value, name) =>
  value instanceof Map || refuse(false, name, 'what readQuery returns', value);
