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

export const practice = {
  title: 'Practice',
  description: 'Kalah mancala puzzles, from a first capture to seeing two moves ahead. Every answer is proved.',
  place: 'Level {level}, puzzle {number}',
  placeAgain: 'Level {level}, puzzle {number}: a second look',
  loading: 'Getting your puzzle…',
  allThemes: 'All themes',
  themes: 'Themes',
  lesson: 'Go to the lesson',
  fraction: '{count}/{total}',
  levelProgress: 'Level {level}, {count}/{total} solved: {theme}',
  themeDone: 'You solved every puzzle in “{theme}”.',
  comesBack: 'A puzzle that you miss comes back a little later.',
  unknownPuzzle: 'There is no puzzle “{text}”. Check the link, or choose a theme.',
  notDownloaded: 'The puzzles for “{theme}” did not download. Check your connection.',
  startAnyway: 'Start with another puzzle',
  fromLesson: 'Practice with puzzles',
} as const;
