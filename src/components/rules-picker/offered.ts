/** The sets whose names say what they do. Any other counts as house rules. */
export const OFFERED = ['standard', 'avalanche'] as const;
