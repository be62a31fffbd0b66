import fc from 'fast-check';
import {
  SWITCHES,
  formatPosition,
  legalPits,
  parsePosition,
  play,
  presets,
  replay,
  switches,
} from '../../../src/engine';

export function positionOf(text) {
  const parsed = parsePosition(text);
  if (!parsed.ok) throw new Error(`${text}: ${parsed.error.code}`);
  return parsed.value;
}

export const rulesWith = (changes = {}) => ({ ...presets.standard, ...changes });
export const moveOf = (text, pit, changes = {}) => play(positionOf(text), pit, rulesWith(changes));
export const playText = (text, pit, changes = {}) => formatPosition(moveOf(text, pit, changes).position);

/** Every combination of the named switches. The others stay standard. */
export const combinations = (names = SWITCHES) =>
  names.reduce(
    (sets, name) => sets.flatMap((rules) => switches[name].map((value) => ({ ...rules, [name]: value }))),
    [presets.standard],
  );

// Empty and small pits are common, so that captures and endings are too.
const count = fc.oneof(fc.constant(0), fc.nat(3), fc.nat(15));

export const anyPosition = fc.record({
  board: fc.array(count, { minLength: 14, maxLength: 14 }).filter((board) => board.reduce((a, b) => a + b) <= 144),
  turn: fc.constantFrom('a', 'b'),
});

export const anyRules = fc.constantFrom(...combinations());

/** To its end, with each pit picked by the next of `picks`. */
export function playedOut(game, picks, swaps = false) {
  const { position, canSwap } = replay(game);
  const pits = legalPits(position, game.rules);
  if (pits.length === 0) return game;
  const pit = pits[picks[game.actions.length % picks.length] % pits.length];
  const action = canSwap && swaps ? { kind: 'swap' } : { kind: 'sow', side: position.turn, pit };
  return playedOut({ ...game, actions: [...game.actions, action] }, picks, swaps);
}
