import type { Rung } from '../engine/ladder';
import type { LessonId } from './exercises';
import { OWARE_LESSON } from './routes';

/** A lesson, a race or an opponent. */
export type Stop = LessonId | Rung;

/** The lessons that teach the rules, which home and the teachers' page number from 1. */
export const SIX_LESSONS = ['setup', 'one-turn', 'extra-turn', 'capture', 'endgame', 'variants'] as const;
export type RulesLesson = (typeof SIX_LESSONS)[number];

/** Counted from 1. Any other lesson has 0. */
export const numberOf = (lesson?: string): number => SIX_LESSONS.findIndex((each) => each === lesson) + 1;

/** A child who cannot read yet can do these alone: they never name a pit, and a hand shows each kind of tap. */
export const FIRST_LESSONS: readonly LessonId[] = SIX_LESSONS.slice(0, 5);

/** The path, in stretches by their anchors. A strategy lesson stands before an opponent that it helps to beat. */
// prettier-ignore
export const STRETCHES = {
  lessons: ['setup', 'one-turn', 'first-race', 'extra-turn', 'second-race', 'capture', 'endgame', 'first-game', 'variants'],
  track: ['rung-2', 'strategy', 'rung-3', 'traps', 'rung-4'],
  champions: ['hoarding', 'rung-5', 'avalanche', 'rung-6', 'starving', 'rung-7', 'openings', 'rung-8'],
} as const satisfies Record<string, readonly Stop[]>;

/** The order that Continue goes in. The first game is Chick's stop, and whoever loses it meets Chick again before Rabbit. */
export const TRAIL: readonly Stop[] = [...STRETCHES.lessons, 'rung-1', ...STRETCHES.track, ...STRETCHES.champions];

/** Where the path shows a stop. */
export const shownAt = (stop: string): string => (stop === 'rung-1' ? 'first-game' : stop);

export const isOpponent = (stop: string): stop is Rung => stop.startsWith('rung-');

/** The reader's unfinished game with this opponent, or else a new one. */
export const gameRoute = (opponent: string): string => `/play/?opponent=${opponent}&resume=true`;

export const lessonRoute = (stop: string): string => (stop === 'family' ? OWARE_LESSON : `/learn/${stop}/`);

export const routeOf = (stop: Stop): string => (isOpponent(stop) ? gameRoute(stop) : lessonRoute(stop));
