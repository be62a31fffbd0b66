/** Each is a route under `/teachers/` and a file in `content/prose/<locale>/plans`. */
export const UNIT = ['period-1', 'period-2', 'period-3', 'period-4', 'period-5'] as const;
export const SINGLE_PLANS = ['20-minutes', '45-minutes'] as const;
export const PLANS = [...UNIT, ...SINGLE_PLANS] as const;
export type Plan = (typeof PLANS)[number];
