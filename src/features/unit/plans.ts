// What each plan asks and does. It gives boards and pits: `questions/` works out every answer.
import { OWARE_GAME } from '../../content/routes';
import type { Rules } from '../../engine/core';
import type { UnitWords } from '../../i18n/unit';
import type { Band } from '../../storage/records/unit';
import type { Asked } from './questions';

/** Each is a permanent route under `/teachers/`. */
export const WEEK = ['period-1', 'period-2', 'period-3', 'period-4', 'period-5'] as const;
export const SINGLE_PLANS = ['20-minutes', '45-minutes'] as const;
/** It is optional, and no part of the week's pack. */
export const OWARE_PLAN = 'period-6' as const;
export const PLANS = [...WEEK, OWARE_PLAN, ...SINGLE_PLANS] as const;
export type Plan = (typeof PLANS)[number];

export type Step =
  | 'opener'
  | 'sow'
  | 'extra-turn'
  | 'capture'
  | 'end'
  | 'oware-sow'
  | 'oware-capture'
  | 'problem'
  | 'assignment'
  | 'check'
  | 'game'
  | 'stations'
  | 'sheet'
  | 'exit';

/** In order, each with its minutes at stations and on paper. */
type Timing = readonly (readonly [Step, number, number])[];

interface BandSource {
  readonly opener: Asked;
  readonly problem: Asked;
  readonly sheet: readonly Asked[];
  readonly exit: Asked;
  readonly standards: readonly (keyof UnitWords['standards'])[];
}

export interface PlanSource extends Readonly<Record<Band, BandSource>> {
  /** The switches that leave out what is still to be taught. */
  readonly rules?: Partial<Rules>;
  readonly timing: Timing;
  /** With none, the tablets open the Oware lesson. */
  readonly assignment?: string;
  readonly game: readonly (keyof UnitWords['gameRules'])[];
  /** The stones that win the game, where it is a race. */
  readonly raceTo?: number;
  readonly misconceptions?: readonly (keyof UnitWords['misconceptions'])[];
  readonly harder: string;
}

const START = '4.4.4.4.4.4-4.4.4.4.4.4';

/** A full row has 24 stones, and kindergarten counts only to 20. */
const COUNT: Asked = { kind: 'count', board: '4.2.3.1.4.2-3.4.2.4.3.4' };

/** The move that shows each rule. */
export const SHOWN = {
  sow: { board: START, pit: 5 },
  'extra-turn': { board: '3.1.4.5.2.4-4.3.5.2.4.3', pit: 5 },
  capture: { board: '4.3.1.2.0.5-3.5.4.2.3.4', pit: 2 },
  end: { board: '0.0.0.0.0.1.25-3.0.2.0.1.0.16', pit: 6 },
  'oware-sow': { board: START, pit: 5 },
  'oware-capture': { board: '3.4.2.5.4.1-4.2.1.3.0.4', pit: 5 },
} as const;

// prettier-ignore
const day = (rule: keyof typeof SHOWN): Timing => [
  ['opener', 4, 4], [rule, 3, 3], ['problem', 8, 8], ['assignment', 2, 0], ['game', 3, 16], ['stations', 21, 0],
  ['sheet', 0, 10], ['exit', 4, 4],
];

// prettier-ignore
export const SOURCES: Readonly<Record<Plan, PlanSource>> = {
  'period-1': {
    rules: { capture: 'none', extra: 'none' },
    timing: day('sow'),
    assignment: 'lessons=one-turn',
    game: ['fill', 'sow', 'point', 'race'],
    raceTo: 8,
    harder: '/embed/count-ahead/',
    'k-2': {
      opener: COUNT,
      problem: { kind: 'landing', board: '3.4.2.5.1.3-4.3.2.5.3.4', pit: 2 },
      sheet: [
        { kind: 'landing', board: '4.1.2.3.1.5-3.4.2.5.3.4', pit: 3 },
        { kind: 'landing', board: '2.5.3.4.2.3-4.2.5.3.3.2', pit: 1 },
        { kind: 'count', board: '1.3.0.2.4.2-3.2.4.1.3.1' },
        { kind: 'landing', board: '3.2.5.1.4.2-2.4.3.3.5.2', pit: 5 },
      ],
      exit: { kind: 'landing', board: '3.2.4.1.5.2-4.3.2.5.3.4', pit: 1 },
      standards: ['K.CC.B.5', '1.OA.C.5'],
    },
    '3-5': {
      opener: { kind: 'groups', stones: 4 },
      problem: { kind: 'share', stones: 3 },
      sheet: [
        { kind: 'groups', stones: 5 },
        { kind: 'share', stones: 2 },
        { kind: 'landing', board: '3.2.4.1.6.2-4.3.2.5.3.4', pit: 5 },
        { kind: 'share', stones: 6 },
      ],
      exit: { kind: 'share', stones: 7 },
      standards: ['3.OA.A.1', '3.OA.A.2'],
    },
  },
  'period-2': {
    rules: { capture: 'none' },
    timing: day('extra-turn'),
    assignment: 'lessons=extra-turn',
    game: ['fill', 'sow', 'again', 'race'],
    raceTo: 12,
    harder: '/embed/chain-three/',
    'k-2': {
      opener: { kind: 'landing', board: '2.3.1.4.5.2-4.3.2.5.3.4', pit: 2 },
      problem: { kind: 'needs', board: '2.3.5.0.1.4-3.4.2.5.3.4', pit: 4 },
      sheet: [
        { kind: 'needs', board: '3.0.2.4.1.5-4.2.3.3.5.2', pit: 2 },
        { kind: 'extra', board: '2.3.4.5.1.3-3.4.2.5.4.3' },
        { kind: 'needs', board: '4.2.3.1.5.0-2.5.3.4.2.4', pit: 6 },
        { kind: 'again', board: '3.1.2.4.2.3-4.3.5.2.3.4', pit: 5 },
      ],
      exit: { kind: 'again', board: '2.6.3.5.1.4-3.4.5.2.4.3', pit: 4 },
      standards: ['1.OA.D.8', '1.OA.C.5'],
    },
    '3-5': {
      opener: { kind: 'landing', board: '2.3.6.4.5.2-4.3.2.5.3.4', pit: 3 },
      problem: { kind: 'pattern', board: '6.5.4.3.2.1-4.3.2.5.3.4' },
      sheet: [
        { kind: 'extra', board: '4.5.2.6.3.2-3.4.2.5.4.3' },
        { kind: 'again', board: '3.1.6.4.2.3-4.3.5.2.3.4', pit: 3 },
        { kind: 'needs', board: '0.2.3.1.5.4-2.5.3.4.2.4', pit: 1 },
        { kind: 'extra', board: '5.3.2.3.4.6-2.4.3.5.2.3' },
      ],
      exit: { kind: 'byPattern', board: '2.6.0.5.2.4-3.4.5.2.4.2', pit: 3 },
      standards: ['3.OA.D.9'],
    },
  },
  'period-3': {
    timing: day('capture'),
    assignment: 'lessons=capture',
    game: ['fill', 'again', 'capture', 'race'],
    raceTo: 18,
    harder: '/embed/move-the-pile/',
    'k-2': {
      opener: { kind: 'extra', board: '3.2.5.3.4.2-4.3.2.5.3.4' },
      problem: { kind: 'capture', board: '2.3.0.1.4.5-4.3.2.5.4.3', pit: 1 },
      sheet: [
        { kind: 'capture', board: '3.4.5.2.3.0-3.5.4.3.4.4', pit: 4 },
        { kind: 'isCapture', board: '4.1.3.2.4.2-3.0.5.3.4.3', pit: 5 },
        { kind: 'capture', board: '1.0.4.3.5.2-2.4.3.2.7.1', pit: 1 },
        { kind: 'isCapture', board: '3.3.2.4.0.5-4.2.5.3.3.4', pit: 3 },
      ],
      exit: { kind: 'capture', board: '4.1.0.3.2.4-3.2.5.2.4.3', pit: 2 },
      standards: ['2.OA.A.1'],
    },
    '3-5': {
      opener: { kind: 'landing', board: '2.3.1.2.4.10-3.2.4.1.3.2', pit: 6 },
      problem: { kind: 'lap', board: '1.2.14.1.2.3-2.1.3.4.2.1', pit: 3 },
      sheet: [
        { kind: 'lap', board: '17.1.2.0.3.1-2.1.0.3.2.2', pit: 1 },
        { kind: 'capture', board: '1.0.4.3.5.2-2.4.3.2.7.1', pit: 1 },
        { kind: 'lap', board: '1.20.0.2.1.1-1.2.1.0.2.1', pit: 2 },
        { kind: 'lap', board: '0.1.1.28.0.2-1.0.2.1.1.1', pit: 4 },
      ],
      exit: { kind: 'lap', board: '2.1.0.16.2.1-3.1.2.2.0.2', pit: 4 },
      standards: ['4.OA.A.3'],
    },
  },
  'period-4': {
    timing: day('end'),
    assignment: 'lessons=endgame',
    game: ['fill', 'sweep', 'fuller', 'check'],
    harder: '/learn/hoarding/',
    'k-2': {
      opener: { kind: 'capture', board: '4.2.3.0.5.3-3.4.4.2.5.3', pit: 2 },
      problem: { kind: 'sweep', board: '0.0.0.0.0.1.22-2.0.4.0.3.0.16', pit: 6 },
      sheet: [
        { kind: 'sweep', board: '0.0.0.0.0.1.30-0.3.0.0.2.0.12', pit: 6 },
        { kind: 'toWin', board: '2.0.3.1.0.2.18-1.3.0.2.1.0.15' },
        { kind: 'sweep', board: '0.0.0.0.0.1.19-4.0.0.3.0.1.20', pit: 6 },
        { kind: 'total', board: '1.0.3.2.0.4.20-2.1.0.3.0.2.10' },
      ],
      exit: { kind: 'sweep', board: '0.0.0.0.0.1.26-0.2.0.5.0.0.14', pit: 6 },
      standards: ['2.OA.A.1'],
    },
    '3-5': {
      opener: { kind: 'total', board: '3.0.5.2.1.4.12-2.4.0.3.1.2.9' },
      problem: { kind: 'enough', stones: 4 },
      sheet: [
        { kind: 'enough', stones: 6 },
        { kind: 'sweep', board: '0.0.0.0.0.1.19-4.0.0.3.0.1.20', pit: 6 },
        { kind: 'enough', stones: 2 },
        { kind: 'total', board: '1.0.3.2.0.4.17-2.1.0.3.0.2.13' },
      ],
      exit: { kind: 'enough', stones: 5 },
      standards: ['3.OA.D.8'],
    },
  },
  'period-5': {
    rules: { stones: 3 },
    timing: [
      ['opener', 3, 3], ['check', 0, 8], ['assignment', 2, 0], ['game', 2, 16], ['stations', 24, 0],
      ['problem', 11, 9], ['sheet', 0, 6], ['exit', 3, 3],
    ],
    assignment: 'check=b',
    game: ['fill', 'takeTurns', 'sweep', 'report'],
    harder: '/print/tournament/',
    'k-2': {
      opener: { kind: 'extra', board: '3.3.3.3.3.3.0-3.3.3.3.3.3.0' },
      problem: { kind: 'draw', scale: 1 },
      sheet: [
        { kind: 'more', from: 0, games: 12, scale: 1 },
        { kind: 'games', from: 20, games: 14, scale: 1 },
        { kind: 'games', from: 40, games: 9, scale: 1 },
        { kind: 'more', from: 60, games: 11, scale: 1 },
      ],
      exit: { kind: 'more', from: 80, games: 13, scale: 1 },
      standards: ['2.MD.D.10'],
    },
    '3-5': {
      opener: { kind: 'enough', stones: 3 },
      problem: { kind: 'draw', scale: 2 },
      sheet: [
        { kind: 'more', from: 100, games: 24, scale: 2 },
        { kind: 'games', from: 130, games: 28, scale: 2 },
        { kind: 'games', from: 160, games: 21, scale: 2 },
        { kind: 'more', from: 190, games: 26, scale: 2 },
      ],
      exit: { kind: 'more', from: 220, games: 25, scale: 2 },
      standards: ['3.MD.B.3'],
    },
  },
  'period-6': {
    timing: [
      ['opener', 5, 5], ['oware-sow', 2, 2], ['oware-capture', 3, 3], ['problem', 7, 7], ['assignment', 2, 0],
      ['game', 2, 16], ['stations', 21, 0], ['sheet', 0, 9], ['exit', 3, 3],
    ],
    game: ['fill', 'noStores', 'twosAndThrees', 'feed', 'race'],
    raceTo: 10,
    harder: OWARE_GAME,
    'k-2': {
      opener: { kind: 'map' },
      problem: { kind: 'owareCapture', board: '2.4.3.1.5.3-1.2.2.4.3.5', pit: 6 },
      sheet: [
        { kind: 'owareCapture', board: '3.1.4.2.3.5-2.1.4.3.5.2', pit: 5 },
        { kind: 'owareLanding', board: '2.3.4.5.1.3-4.3.5.4.3.4', pit: 4 },
        { kind: 'owareCapture', board: '4.2.3.1.2.4-2.2.2.2.5.3', pit: 6 },
        { kind: 'owareCapture', board: '3.2.5.4.1.2-1.1.4.3.5.4', pit: 4 },
      ],
      exit: { kind: 'owareCapture', board: '2.3.1.4.5.3-4.2.2.3.1.5', pit: 6 },
      standards: ['2.OA.A.1'],
    },
    '3-5': {
      opener: { kind: 'map' },
      problem: { kind: 'owareLap', board: '1.14.2.1.3.2-3.4.0.3.4.3', pit: 2 },
      sheet: [
        { kind: 'owareLap', board: '13.2.1.0.3.1-3.4.0.3.3.4', pit: 1 },
        { kind: 'owareCapture', board: '4.2.3.1.2.4-2.2.2.2.5.3', pit: 6 },
        { kind: 'owareLap', board: '1.0.2.1.25.1-2.1.0.3.2.2', pit: 5 },
        { kind: 'owareLap', board: '2.1.20.0.1.2-3.2.3.2.4.0', pit: 3 },
      ],
      exit: { kind: 'owareLap', board: '2.1.0.16.2.1-3.3.4.2.0.2', pit: 4 },
      standards: ['4.OA.A.3'],
    },
  },
  '20-minutes': {
    rules: { capture: 'none' },
    timing: [
      ['opener', 3, 3], ['sow', 2, 2], ['extra-turn', 1, 1], ['problem', 5, 5], ['game', 6, 7], ['exit', 2, 2],
      ['assignment', 1, 0],
    ],
    assignment: 'puzzles=w101.w102.w103.w104.w105.w106',
    game: ['fill', 'sow', 'again', 'race'],
    raceTo: 8,
    misconceptions: ['samePit', 'clockwise', 'passing'],
    harder: '/embed/chain-three/',
    'k-2': {
      opener: COUNT,
      problem: { kind: 'needs', board: '2.3.5.0.1.4-3.4.2.5.3.4', pit: 4 },
      sheet: [],
      exit: { kind: 'needs', board: '3.0.2.4.1.5-4.2.3.3.5.2', pit: 2 },
      standards: ['1.OA.D.8'],
    },
    '3-5': {
      opener: { kind: 'groups', stones: 4 },
      problem: { kind: 'pattern', board: '6.5.4.3.2.1-4.3.2.5.3.4' },
      sheet: [],
      exit: { kind: 'byPattern', board: '2.6.0.5.2.4-3.4.5.2.4.2', pit: 3 },
      standards: ['3.OA.D.9'],
    },
  },
  '45-minutes': {
    timing: [
      ['opener', 3, 3], ['sow', 3, 3], ['extra-turn', 2, 2], ['capture', 3, 3], ['end', 2, 2], ['problem', 6, 6],
      ['assignment', 1, 0], ['game', 1, 15], ['stations', 21, 0], ['sheet', 0, 8], ['exit', 3, 3],
    ],
    assignment: 'puzzles=c102.c103.c104.c105.n101.n102',
    game: ['fill', 'again', 'sweep', 'fuller'],
    misconceptions: ['samePit', 'sowingOn', 'anyEmpty'],
    harder: '/learn/strategy/',
    'k-2': {
      opener: COUNT,
      problem: { kind: 'capture', board: '2.3.0.1.4.5-4.3.2.5.4.3', pit: 1 },
      sheet: [
        { kind: 'landing', board: '4.1.2.3.1.5-3.4.2.5.3.4', pit: 3 },
        { kind: 'needs', board: '3.0.2.4.1.5-4.2.3.3.5.2', pit: 2 },
        { kind: 'capture', board: '3.4.5.2.3.0-3.5.4.3.4.4', pit: 4 },
        { kind: 'sweep', board: '0.0.0.0.0.1.30-0.3.0.0.2.0.12', pit: 6 },
      ],
      exit: { kind: 'capture', board: '1.0.4.3.5.2-2.4.3.2.7.1', pit: 1 },
      standards: ['1.OA.D.8', '2.OA.A.1'],
    },
    '3-5': {
      opener: { kind: 'groups', stones: 4 },
      problem: { kind: 'enough', stones: 4 },
      sheet: [
        { kind: 'share', stones: 6 },
        { kind: 'extra', board: '4.5.2.6.3.2-3.4.2.5.4.3' },
        { kind: 'enough', stones: 3 },
        { kind: 'capture', board: '1.0.4.3.5.2-2.4.3.2.7.1', pit: 1 },
      ],
      exit: { kind: 'enough', stones: 5 },
      standards: ['3.OA.A.2', '3.OA.D.8'],
    },
  },
};
