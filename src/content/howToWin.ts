// For the build only: the boards of "How to win".
import { parseLink, presets, replay } from '../engine/core';
import type { Action, Pit, Position, Rules } from '../engine/core';
import type { PitValue } from '../tutor/coach';
import { findShow } from './exercises';
import type { LessonId } from './exercises';
import { authoredPosition } from './positions';
import { valueMoves } from './proofs';

/** Some moves to watch. */
export interface Demonstration {
  readonly position: Position;
  readonly pits: readonly Pit[];
  readonly rules: Rules;
}

function shown(id: string, pits?: readonly Pit[]): Demonstration {
  const show = findShow(id);
  return { position: show.position, pits: pits ?? show.pits, rules: show.rules[0] };
}

interface Idea {
  readonly shown?: Demonstration;
  /** The id of a lesson's exercise. */
  readonly tried: string;
  readonly lesson: LessonId;
  /** The lesson's step that teaches it, unless that is the first. */
  readonly step?: string;
}

const rules = presets.standard;
const position = authoredPosition('5.2.1.3.2.4.7-3.4.3.2.3.2.7-a');

export const IDEAS: Readonly<Record<string, Idea | undefined>> = {
  opening: { shown: shown('free-stone', [3, 6]), tried: 'best-first-turn', lesson: 'openings' },
  chain: { shown: { position, rules, pits: [5, 4] }, tried: 'store-outward', lesson: 'strategy', step: 'work-outward' },
  guard: { shown: shown('guard'), tried: 'move-the-pile', lesson: 'strategy', step: 'guard' },
  behind: { shown: shown('from-behind'), tried: 'come-around', lesson: 'traps' },
  hoard: { shown: shown('keep-it-home', [1, 6]), tried: 'small-pit-first', lesson: 'hoarding' },
  second: { tried: 'reply-to-a1', lesson: 'openings', step: 'as-b' },
  avalanche: { shown: shown('winning-opening'), tried: 'relay-to-the-store', lesson: 'avalanche' },
};

/** A plays perfectly against Fox, and always has just one best move. */
const MODEL_GAME = 'a3.a6.b3.a2.b2.b4.a1.a6.a3.b6.a3.b5.a3.b6.b3.a1';

export interface ModelMove {
  readonly action: Action;
  /** Of each of the reader's pits. The other side's moves have none. */
  readonly values: readonly PitValue[];
}

let solved: ModelMove[] | undefined;

export function modelGame(): ModelMove[] {
  const game = parseLink(`moves=${MODEL_GAME}`);
  if (!game.ok) throw new Error('The model game cannot be read.');
  return (solved ??= replay(game.value).steps.map(({ move }, at) => ({
    action: game.value.actions[at],
    values: move?.summary.mover === 'a' ? valueMoves(move.before, rules) : [],
  })));
}
