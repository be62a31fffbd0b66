import {
  PRESETS,
  SIDES,
  SWITCHES,
  differingSwitches,
  finish,
  formatPosition,
  isOver,
  pitOf,
  play,
  presets,
  settingOf,
  stonesInRow,
  switches,
} from '../engine/core';
import type { Ending, Move, Position, Preset, Rules, Switch } from '../engine/core';

/** One switch, and the rules that result from changing it alone. */
export interface Change {
  readonly name: Switch;
  readonly rules: Rules;
}

export function singleChanges(rules: Rules): Change[] {
  return SWITCHES.flatMap((name) =>
    [...switches[name]]
      .filter((value) => value !== settingOf(rules, name))
      .map((value) => ({ name, rules: { ...rules, [name]: value } })),
  );
}

/** What a move comes to. Where the rules end the game before it can be made, there is an ending instead. */
export type Ruling = { readonly position: Position } & ({ readonly move: Move } | { readonly ending: Ending });

function resultOf({ before, summary }: Move, rules: Rules): Ruling {
  const finished = finish(before, rules);
  if (finished) return finished;
  const move = play(before, pitOf(summary.from), rules);
  return { position: move.position, move };
}

export interface OtherResult {
  readonly result: Ruling;
  /** The nearest rules that give this result, and their switches that cause it. */
  readonly rules: Rules;
  readonly causes: readonly Switch[];
  /** The presets that give it too. */
  readonly presets: readonly Preset[];
}

/** Each different result that a single switch or another preset gives for a move played under `rules`. */
export function otherResults(move: Move, rules: Rules): OtherResult[] {
  const endsAt = (other: Rules): string => formatPosition(resultOf(move, other).position);

  // A preset differs in several switches. Only those without which its result would change are causes.
  const paredDown = (preset: Rules): Rules =>
    differingSwitches(preset, rules).reduce((needed, name) => {
      const without = { ...needed, [name]: rules[name] };
      return endsAt(without) === endsAt(preset) ? without : needed;
    }, preset);

  const candidates = [
    ...singleChanges(rules).map((change) => change.rules),
    ...PRESETS.map((preset) => paredDown(presets[preset])),
  ];
  const ends = candidates.map(endsAt);
  return candidates.flatMap((other, index) => {
    const end = ends[index];
    if (end === formatPosition(move.position) || ends.indexOf(end) < index) return [];
    return {
      result: resultOf(move, other),
      rules: other,
      causes: differingSwitches(other, rules),
      presets: PRESETS.filter((preset) => endsAt(presets[preset]) === end),
    };
  });
}

export interface FinalScore {
  readonly rules: Rules;
  readonly position: Position;
  readonly ending: Ending;
}

/** The game's end under each leftovers rule, were it to stop now. None unless a row is empty. */
export function finalScores({ board }: Position, rules: Rules): FinalScore[] {
  const out = SIDES.find((side) => stonesInRow(board, side) === 0);
  return switches.leftovers.flatMap((leftovers) => {
    const other = { ...rules, leftovers };
    const finished = out && finish({ board, turn: out }, other);
    return finished ? { rules: other, ...finished } : [];
  });
}

/** Whether the two ways to end a game disagree about this position. */
export function isEndDisputed(position: Position, rules: Rules): boolean {
  return new Set(switches.end.map((end) => isOver(position, { ...rules, end }))).size > 1;
}
