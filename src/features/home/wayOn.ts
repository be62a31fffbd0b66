// Where Continue leads.
import { TRAIL, gameRoute, isOpponent, lessonRoute, routeOf } from '../../content/trail';
import type { Stop } from '../../content/trail';
import type { LastPlace } from '../../storage/records/course';

/** A lesson, by the ids of its steps. */
export interface Outline {
  readonly id: string;
  readonly title: string;
  readonly steps: readonly string[];
  readonly graded: readonly string[];
  readonly bonus: readonly string[];
}

export interface Standing {
  /** It has a star or a win. */
  readonly isDone: boolean;
  /** In a lesson that is begun, the step after the last one that is done. */
  readonly step?: string;
}

export interface Journey {
  readonly standings: ReadonlyMap<string, Standing>;
  readonly place?: LastPlace;
  /** The place is a game, and it is not over. */
  readonly isInGame: boolean;
}

export interface Way {
  readonly stop: string;
  readonly route: string;
}

/** The id of a lesson's end. */
const END = 'recap';

function nextStop({ standings, place }: Journey): Stop | undefined {
  const isDone = (stop?: Stop): boolean => stop !== undefined && standings.get(stop)?.isDone === true;
  const beaten = TRAIL.findLastIndex((stop) => isOpponent(stop) && isDone(stop));
  const isPassed = (stop: Stop, at: number): boolean =>
    isDone(stop) || (isOpponent(stop) && at < beaten) || (stop.endsWith('race') && isDone(TRAIL[at + 1]));
  const at = TRAIL.findIndex((stop) => stop === place?.stop);
  // Whoever reached a lesson's end goes on, even if they skipped its steps.
  const from = at < 0 ? beaten + 1 : at + Number(place?.step === END);
  const open = TRAIL.filter((stop, index) => !isPassed(stop, index));
  return open.find((stop) => TRAIL.indexOf(stop) >= from) ?? open.at(0);
}

/** The very step or game that was left, or else the next stop. Nothing, once every stop is behind the reader. */
export function wayOn(journey: Journey): Way | undefined {
  const { standings, place, isInGame } = journey;
  if (place && isInGame) return { stop: place.stop, route: gameRoute(place.stop) };
  if (place?.step && place.step !== END && standings.has(place.stop))
    return { stop: place.stop, route: `${lessonRoute(place.stop)}#${place.step}` };
  const stop = nextStop(journey);
  const step = stop && standings.get(stop)?.step;
  return stop && { stop, route: routeOf(stop) + (step ? `#${step}` : '') };
}
