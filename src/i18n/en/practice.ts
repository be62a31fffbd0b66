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
  hoard: 'Hoard your stones',
  starve: 'Starve their row',
  avalanche: 'Avalanche',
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
  hoard: 'Keep your stones, and win the sweep.',
  starve: 'Outlast them, and give them nothing.',
  avalanche: 'Follow the relay to your store.',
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
  mixed: 'Mixed round',
  mixedAim: 'Ten puzzles, mostly from your weak spots.',
  daily: 'Puzzle of the day',
  dailyAim: 'The same one for everyone today.',
} as const;

export const round = {
  title: 'Mixed round',
  place: 'Mixed round: {number} of {total}',
  score: '{count} of {total} at the first try',
  again: 'Another round',
  practice: 'Practice “{theme}”',
  notDownloaded: 'The puzzles did not download. Check your connection.',
} as const;
