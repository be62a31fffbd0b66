/** The computer's eight opponents, weakest first. */
export const LADDER = ['rung-1', 'rung-2', 'rung-3', 'rung-4', 'rung-5', 'rung-6', 'rung-7', 'rung-8'] as const;
export type Rung = (typeof LADDER)[number];

/** The names that three rungs have in older links and saved games. */
export const RUNG_OF_LEVEL: ReadonlyMap<string, Rung> = new Map([
  ['easy', 'rung-1'],
  ['medium', 'rung-6'],
  ['hard', 'rung-8'],
]);
