/** The name of each theme of puzzles. */
export const themes = {
  landing: 'Where it lands',
  chain: 'Extra turn chains',
  capture: 'Find the capture',
  biggest: 'Biggest capture',
  'near-miss': 'Capture or not?',
  combination: 'Set up a capture',
  defend: 'Stop a capture',
  endgame: 'Win the endgame',
  level: 'Level {level}',
} as const;

/** What each theme asks for. */
export const themeAims = {
  landing: 'Say where the last stone falls.',
  chain: 'Earn the most extra turns in a row.',
  capture: 'One pit captures. Find it.',
  biggest: 'Several pits capture. Take the most.',
  'near-miss': 'Capture, or say that there is none.',
  combination: 'Use extra turns to capture more.',
  defend: 'They threaten a capture. Leave them none.',
  endgame: 'Win against perfect replies.',
} as const;
