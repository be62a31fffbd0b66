export const make = {
  title: 'Make an exercise',
  intro: 'Set a board and pick a question. The site works out the answer and the hints, and marks it.',
  board: '1. Set the board',
  question: '2. Pick a question',
  try: '3. Try it, and add it',
  pit: 'The pit that is sown',
  line: 'A line from you (optional, up to {limit} characters)',
  add: 'Save and add to the set',
  added: 'In the set',
  set: { one: 'Your set: {count} exercise', other: 'Your set: {count} exercises' },
  sitePuzzle: 'The site’s puzzle {id}',
  more: 'More like this',
  drop: 'Take out',
  full: 'The set’s link has no room for more. Take something out, or shorten your lines.',
  kept: 'Your saved exercises',
  addKept: 'Add to the set',
  delete: 'Delete',
  putBack: 'Deleted. Put it back',
  newSet: 'Start a new set',
} as const;

export const madeQuestions = {
  landing: 'Where it lands',
  outcome: 'What happens',
  extraTurn: 'An extra turn',
  capture: 'A capture',
  biggest: 'The biggest capture',
  chain: 'A chain of turns',
  defend: 'A defense',
  score: 'The final score',
  win: 'A win',
} as const;

/** Why a question cannot be asked of a board. */
export const misfits = {
  over: 'The game is over on this board.',
  anyPit: 'Any pit would be right.',
  tooLong: 'The turn can go too many ways.',
  onlyEnds: 'Every pit ends the game.',
  noEnd: 'No pit ends the game.',
  noSweep: 'No stones are left over to count.',
  noExtraTurn: 'No pit earns one.',
  noChain: 'There are no two extra turns in a row.',
  noCapture: 'No pit captures.',
  noBiggest: 'It needs two captures of different sizes.',
  noThreat: 'The far row threatens no capture.',
  noDefense: 'No move stops every capture.',
  noWin: 'Perfect replies leave no win.',
  unproved: 'Too long to prove. Try fewer stones in the pits.',
  won: 'The near store has already won.',
  proving: 'Looking for a proof…',
  failed: 'The search could not run. Reload to try again.',
} as const;

export const gradebook = {
  title: 'Send scores to a gradebook',
  help: 'Upload this file to Moodle, Canvas, Schoology or another system that takes SCORM 1.2. Students need no name or code, and their best score is kept.',
  loopback:
    'The file would point to this address, which only this computer can reach. Download it from an address that students can reach.',
  download: 'Download the SCORM file',
  unreached:
    'This assignment could not be loaded from {site}, so no score is recorded. Check your connection and open it again, or tell your teacher.',
  unrecorded: 'This page was not opened from a gradebook, so your score will not be recorded.',
} as const;
