const WEEK = 7;

/** The date on the reader's own calendar, as `2027-01-31`. */
export const dayOf = (date = new Date()): string =>
  new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);

/** Today last. */
export const lastWeek = (today = new Date()): Date[] =>
  Array.from(
    { length: WEEK },
    (_, at) => new Date(today.getFullYear(), today.getMonth(), today.getDate() + at + 1 - WEEK),
  );

export const withToday = (days: readonly string[]): string[] =>
  [dayOf(), ...days.filter((day) => day !== dayOf())].slice(0, WEEK);
