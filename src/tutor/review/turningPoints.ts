// The moves that cost most, each with the line that it led to and a better one.
import { formatPosition, play, replay, stonesInPits } from '../../engine/core';
import type { Game, Move, Person, Pit, Position, Rules } from '../../engine/core';
import { advise, bestMargin } from '../coach';
import type { PitValue } from '../coach';
import type { Exercise } from '../exercise';
import { reasonBetween, turnsIn } from './reasons';
import type { Reason } from './reasons';
import { NODES_A_MOVE, bestPits, isExact, marginAfter, pieStep } from './valuation';
import type { Search, Valuation } from './valuation';

export interface Slip {
  /** The step's place in the game, from 0. */
  readonly index: number;
  readonly person: Person;
  readonly move: Move;
  /** The mover's margin after the best pit, and after the one played. */
  readonly best: number;
  readonly got: number;
  readonly isProved: boolean;
}

export interface TurningPoint extends Slip {
  /** The move that was played, and then the best play of both sides. */
  readonly playedLine: readonly Move[];
  readonly betterLine: readonly Move[];
  readonly reason?: Reason;
  /** To find the whole of a better turn. */
  readonly exercise: Exercise;
}

const MOST_POINTS = 3;
/** A smaller estimated loss may be only the search's noise. */
const LEAST_ESTIMATED_LOSS = 4;
/** A smaller loss is worth a child's time only if it is the game's biggest, or changes the result. */
const CLEAR_LOSS = 4;

const lossOf = ({ best, got }: Slip): number => best - got;
const swingOf = ({ best, got }: Slip): number => Math.sign(best) - Math.sign(got);

/** The costliest moves by `people`, in the order played. The biggest loss and the biggest proved one are always there. */
export function slipsIn(game: Game, valuation: Valuation, people: readonly Person[]): Slip[] {
  const { steps } = replay(game);
  const pie = pieStep(game, steps);
  const slips = steps
    .flatMap(({ move, person }, index) => {
      if (!move || index < pie || !people.includes(person)) return [];
      const values = valuation[index];
      return {
        index,
        person,
        move,
        best: bestMargin(values),
        got: marginAfter(move, values),
        isProved: isExact(values),
      };
    })
    .filter((slip) => lossOf(slip) >= (slip.isProved ? 1 : LEAST_ESTIMATED_LOSS))
    .sort((one, other) => lossOf(other) - lossOf(one));
  const clear = slips.filter((slip) => lossOf(slip) >= CLEAR_LOSS || swingOf(slip) > 0);
  const chosen = new Set([
    ...slips.slice(0, 1),
    ...clear.filter(({ isProved }) => isProved).slice(0, 1),
    ...clear.sort((one, other) => swingOf(other) - swingOf(one)),
  ]);
  return [...chosen].slice(0, MOST_POINTS).sort((one, other) => one.index - other.index);
}

/** A line is the player's turn, the reply and the player's next turn. An endgame is played out. */
const TURNS_A_LINE = 3;
const ENDGAME_STONES = 12;
/** Under relay sowing one turn can take longer than anyone would watch. */
const MOST_MOVES = 16;

type ValuesAt = (position: Position) => Promise<readonly PitValue[]>;

/** Goes on from a move with the best play of both sides, and with the game's own moves wherever they were that. */
async function lineFrom(first: Move, rules: Rules, valuesAt: ValuesAt, played: readonly Move[]): Promise<Move[]> {
  const line = [first];
  const isEndgame = stonesInPits(first.before.board) <= ENDGAME_STONES;
  for (let last = first; line.length < MOST_MOVES && !last.summary.ending; line.push(last)) {
    if (!isEndgame && !last.summary.extraTurn && turnsIn(line).length >= TURNS_A_LINE) break;
    const values = await valuesAt(last.position);
    const here = formatPosition(last.position);
    const own = played.find(({ before }) => formatPosition(before) === here);
    last = own && marginAfter(own, values) === bestMargin(values) ? own : advise(last.position, rules, values).move;
  }
  return line;
}

/** The best pits at each board that a best move of this turn earns an extra turn on. */
async function restOfTurn(start: Position, rules: Rules, valuesAt: ValuesAt): Promise<Record<string, Pit[]>> {
  const onward: Record<string, Pit[]> = {};
  async function explore(position: Position, pits: readonly Pit[]): Promise<void> {
    for (const move of pits.map((pit) => play(position, pit, rules))) {
      if (!move.summary.extraTurn || Object.keys(onward).length >= MOST_MOVES) continue;
      const next = bestPits(await valuesAt(move.position));
      onward[formatPosition(move.position)] = next;
      await explore(move.position, next);
    }
  }
  await explore(start, bestPits(await valuesAt(start)));
  return onward;
}

export async function turningPoints(
  game: Game,
  valuation: Valuation,
  people: readonly Person[],
  search: Search,
): Promise<TurningPoint[]> {
  const { rules } = game;
  const { steps } = replay(game);
  const played = steps.flatMap(({ move }) => move ?? []);
  const known = new Map(
    steps.flatMap(({ move }, index) => (move ? [[formatPosition(move.before), valuation[index]]] : [])),
  );
  async function valuesAt(position: Position): Promise<readonly PitValue[]> {
    const values = known.get(formatPosition(position)) ?? (await search(position, NODES_A_MOVE));
    known.set(formatPosition(position), values);
    return values;
  }

  const points: TurningPoint[] = [];
  for (const slip of slipsIn(game, valuation, people)) {
    const { index, move } = slip;
    const better = advise(move.before, rules, valuation[index]).move;
    const playedLine = await lineFrom(move, rules, valuesAt, played);
    const betterLine = await lineFrom(better, rules, valuesAt, []);
    const onward = await restOfTurn(move.before, rules, valuesAt);
    const goal = { kind: 'best', pits: bestPits(valuation[index]), onward } as const;
    const exercise = { id: `retry-${index + 1}`, position: move.before, rules, goal };
    points.push({ ...slip, playedLine, betterLine, reason: reasonBetween(playedLine, betterLine), exercise });
  }
  return points;
}
