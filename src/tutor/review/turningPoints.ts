// The moves that cost most, each with the line that it led to and a better one.
import { formatPosition, play, replay, stonesInPits } from '../../engine/core';
import type { Game, Move, Person, Pit, Position, Rules } from '../../engine/core';
import { advise, bestMargin } from '../coach';
import type { PitValue } from '../coach';
import type { Exercise } from '../exercise';
import { reasonBetween, turnsIn } from './reasons';
import type { Reason } from './reasons';
import { slipsIn } from './slips';
import type { Slip } from './slips';
import { NODES_A_MOVE, bestPits, marginAfter } from './valuation';
import type { Search, Valuation } from './valuation';

export interface TurningPoint extends Slip {
  /** The move that was played, and then the best play of both sides. */
  readonly playedLine: readonly Move[];
  readonly betterLine: readonly Move[];
  readonly reason?: Reason;
  /** To find the whole of a better turn. */
  readonly exercise: Exercise;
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
