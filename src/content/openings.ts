import openings from './openings.json' with { type: 'json' };

/** Every first turn of the standard game with A's exact margin, best first. */
export const rankedOpenings = [...openings].sort((one, other) => other.margin - one.margin);
