/** `FULL=1`, as in CI, runs every case of each matrix. Without it, a sample stands for the rest. */
export const IS_FULL = Boolean(process.env.FULL);

export const sample = (all, few) => (IS_FULL ? all : few);

/** The stride shares no factor with any switch's number of values, so each value is still met. */
export const thinned = (cases) =>
  sample(
    cases,
    cases.filter((_, place) => place % 7 === 0),
  );

/** For a property test. */
export const runs = (count) => ({ numRuns: sample(count, count / 5) });
