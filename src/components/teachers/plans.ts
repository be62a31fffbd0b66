/** Each is a route under `/teachers/` and a file in `content/prose/<locale>/plans`. */
export const PLANS = ['20-minutes', '45-minutes'] as const;
export type Plan = (typeof PLANS)[number];
