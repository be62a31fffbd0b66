import type { Rung } from '../engine/ladder';
import type { LessonId } from './exercises';
import { OWARE_LESSON } from './routes';

/** A lesson, a race or an opponent. */
export type Stop = LessonId | Rung;

/** The path, in stretches by their anchors. A strategy lesson stands before an opponent that it helps to beat. */
export const STRETCHES = {
  lessons: ['setup', 'one-turn', 'first-race', 'extra-turn', 'second-race', 'capture', 'endgame', 'first-game'],
  track: ['rung-1', 'rung-2', 'strategy', 'rung-3', 'traps', 'rung-4'],
  champions: ['hoarding', 'rung-5', 'rung-6', 'starving', 'rung-7', 'openings', 'rung-8'],
} as const satisfies Record<string, readonly Stop[]>;

export const TRAIL: readonly Stop[] = Object.values(STRETCHES).flat();

/** The mancala family has Oware's lesson for its stars. */
export type SideStop = LessonId | 'family';

/** Each forks from a stop in the middle of its stretch's width. */
export const SIDE_STOPS: Readonly<Partial<Record<Stop, SideStop>>> = {
  'rung-2': 'family',
  'rung-3': 'variants',
  'rung-5': 'avalanche',
};

export const isOpponent = (stop: string): stop is Rung => stop.startsWith('rung-');

/** The reader's unfinished game with this opponent, or else a new one. */
export const gameRoute = (opponent: string): string => `/play/?opponent=${opponent}&resume=true`;

export const lessonRoute = (stop: string): string => (stop === 'family' ? OWARE_LESSON : `/learn/${stop}/`);

export const routeOf = (stop: Stop): string => (isOpponent(stop) ? gameRoute(stop) : lessonRoute(stop));
