// What an opponent makes of a game: its expression, and now and then a line.
import type { Mood } from '../../../components/game/Face';
import type { Person, Step } from '../../../engine/core';
import type { Lines, Occasion } from '../../../i18n/lines';
import { movesIn } from '../../../state/game/hand';
import type { GameResult } from '../../../storage/records/play';
import { chainIn } from '../../../tutor/marks';

export interface Reaction {
  readonly occasion?: Occasion;
  readonly mood: Mood;
  readonly line?: string;
}

const LONG_CHAIN = 3;
const MOVES_BETWEEN_LINES = 3;

const MOODS: Record<Occasion, Mood> = {
  start: 'calm',
  ownCapture: 'glad',
  yourCapture: 'amazed',
  ownChain: 'glad',
  yourChain: 'amazed',
  won: 'glad',
  lost: 'glad',
  tied: 'amazed',
};

/** Of the last of these steps. */
function occasionOf(steps: readonly Step[], computer: Person): Occasion | undefined {
  const last = steps.at(-1);
  if (!last) return 'start';
  const whose = last.person === computer ? 'own' : 'your';
  if (last.move?.summary.taken) return `${whose}Capture`;
  return last.move && chainIn(movesIn(steps)) >= LONG_CHAIN ? `${whose}Chain` : undefined;
}

/**
 * A line stays for one more move, to be read, and is said once in a game. `round` is how many games these two have
 * played, so that the next game begins with other lines.
 */
export function reactionTo(steps: readonly Step[], computer: Person, lines: Lines, round: number): Reaction {
  const times = new Map<Occasion, number>();
  let said: (Reaction & { at: number }) | undefined;
  for (let at = 0; at <= steps.length; at++) {
    const occasion = occasionOf(steps.slice(0, at), computer);
    if (!occasion || (said && at - said.at < MOVES_BETWEEN_LINES)) continue;
    const [own, before] = [lines[occasion], times.get(occasion) ?? 0];
    if (before === own.length) continue;
    times.set(occasion, before + 1);
    const count = String(steps[at - 1]?.move?.summary.captured);
    said = { at, occasion, mood: MOODS[occasion], line: own[(round + before) % own.length].replace('{count}', count) };
  }
  const occasion = occasionOf(steps, computer);
  if (said && (steps.length === said.at || (steps.length === said.at + 1 && !occasion))) return said;
  return { occasion, mood: occasion ? MOODS[occasion] : 'calm' };
}

const ENDINGS = { won: 'lost', lost: 'won', tied: 'tied' } as const;

/** `result` is the reader's. */
export function lastWordOn(result: GameResult, lines: Lines, round: number): Reaction {
  const occasion = ENDINGS[result];
  return { occasion, mood: MOODS[occasion], line: lines[occasion][round % lines[occasion].length] };
}
