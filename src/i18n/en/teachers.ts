export const teachers = {
  title: 'For teachers',
  intro: 'Links, plans and print sheets for a Kalah lesson. Nobody needs an account, and nothing leaves the device.',
  onThisPage: 'On this page',
  links: 'Make a class link',
  plans: 'Lesson plans',
  print: 'Print sheets',
  projector: 'Projector and tablets',
  printPlan: 'Print this plan',
  planAddress: 'To follow the underlined links, open this plan at:',
  boardSummary: 'One page for each pair, with pits big enough for beans.',
  ruleCard: 'Rule card',
  ruleCardSummary: 'All the rules on one page, to keep beside the board.',
  worksheet: 'Worksheet and key',
  worksheetSummary: 'Any practice set, six puzzles to a page, with a QR code and an answer key.',
  printLessons: 'Every lesson prints too, with its answers at the end. Open one and choose “{button}.”',
  setDescription: 'A set of Kalah puzzles from your teacher, with a result card at the end.',
  embedDescription: 'A live Kalah board for a projector or a class page.',
} as const;

export const planTitles = {
  '20-minutes': 'Kalah in 20 minutes',
  '45-minutes': 'Kalah in 45 minutes',
} as const;

export const planSummaries = {
  '20-minutes': 'Pairs learn to sow, predict where the last stone falls, and race for extra turns.',
  '45-minutes': 'All the rules, six capture puzzles, and a whole game in pairs.',
} as const;

export const linkMaker = {
  what: 'What to share',
  lesson: 'Lesson',
  exercise: 'Exercise',
  position: 'Position',
  set: 'Practice set',
  whichLesson: 'Which lesson?',
  whichExercise: 'Which exercise?',
  numbered: '{number}. {title}',
  unknown: 'The link asks for “{text},” which is not on the list. Pick one from the list.',

  whichPosition: 'Which position?',
  useReferee: 'Or set it up by tapping, in the referee.',
  moves: 'Then these moves are played: {moves}.',
  positionTitle: 'A Kalah position',

  themes: 'Themes',
  level: 'Level',
  mixed: 'All levels',
  count: 'Number of puzzles',
  title: 'Title (optional)',
  preview: 'See the puzzles',
  puzzle: '{number}. {theme}, level {level}',
  redraw: 'Pick other puzzles',
  noTheme: 'Pick at least one theme.',
  badCount: 'The number of puzzles must be a whole number from 1 to {limit}.',
  tooFew: {
    one: 'Only {count} puzzle fits. Ask for fewer, or add a theme.',
    other: 'Only {count} puzzles fit. Ask for fewer, or add a theme.',
  },
  positionHelp: 'Paste a drawing, 14 counts, a list of moves, or a link.',
} as const;

export const handout = {
  link: 'Link for the class',
  loopback:
    'This address works only on this computer, so your class cannot open these links or codes. Make them on a copy of the site that the class can reach.',
  open: 'Open',
  project: 'Projector view',
  worksheet: 'Worksheet',
  preview: 'Embed preview',
  qr: 'QR code for {title}',
  enlarge: 'Fill the screen',
  scan: 'Point your camera at the code.',
  code: 'Embed code for your class page',
  copyCode: 'Copy embed code',
} as const;

/** Around an embedded or projected board. */
export const embed = {
  title: 'Kalah board',
  position: 'What would you play?',
  fullScreen: 'Full screen',
  stepwise: 'Stone by stone',
  keys: 'Step with the arrow keys or a clicker.',
  pressAgain: 'Press again to show the answer.',
  pressForNext: 'Press again to move on.',
  openOnSite: 'Open in Last Stone',
} as const;

/** Why a link to puzzles did not open. */
export const setLink = {
  loading: 'Getting the puzzles…',
  none: 'This link names no puzzles. Part of it may have been cut off.',
  tooMany: {
    one: 'This link names {count} puzzle. A set can have at most {limit}.',
    other: 'This link names {count} puzzles. A set can have at most {limit}.',
  },
  unknown: {
    one: 'This link names an unknown puzzle: {ids}. Check that the whole link was copied.',
    other: 'This link names {count} unknown puzzles: {ids}. Check that the whole link was copied.',
  },
  notLoaded: 'The puzzles did not download. Check your connection, then try again.',
  practice: 'Practice on your own',
  makeOne: 'Make a set',
} as const;

export const setRun = {
  title: 'Practice set',
  place: 'Puzzle {number} of {total}',
  finished: 'All done',
  back: 'Back',
  finish: 'See my card',
  fresh: 'Start fresh',
  freshTitle: 'Start this set fresh?',
  freshText: 'This clears the answers and the name, so that the next person can have a turn.',
  freshConfirm: 'Clear and start',
} as const;

export const resultCard = {
  title: 'Result card',
  titleFor: 'Result card for {name}',
  solved: { one: 'You solved {solved} of {count} puzzle.', other: 'You solved {solved} of {count} puzzles.' },
  first: 'Solved first time',
  helped: 'Solved with help',
  missed: 'Missed',
  which: { one: 'Puzzle {numbers}', other: 'Puzzles {numbers}' },
  meaning: 'Help is a hint, a look at the answer, or another try. Missed means not solved yet.',
  name: 'Your name (optional)',
  nameLine: 'Name:',
  print: 'Print my card',
  retry: 'Try a missed puzzle',
  privacy: 'Show this card to your teacher. It is not sent anywhere.',
} as const;

export const worksheet = {
  title: 'Worksheet',
  untitled: 'Kalah puzzles',
  print: 'Print',
  change: 'Change this set',
  withKey: 'With the answer key',
  loopback:
    'This address works only on this computer, so your class cannot use the QR code. The puzzles and the key still work on paper.',
  directions: 'Your pits are A1 to A6, and it is your turn. Scan the code to play these puzzles online.',
  scan: 'QR code for these puzzles online',
  name: 'Name:',
  date: 'Date:',
  numbered: '{number}. {task}',
  page: 'Last Stone · Page {number} of {total}',

  pit: 'Pit:',
  pits: 'Pit or pits, in order:',
  pitOrNone: 'Pit, or “none”:',
  place: 'It falls in:',
  firstPit: 'First pit to sow:',

  none: 'None',
  key: 'Answer key: {title}',
  line: 'One way to win, with both players’ moves: {pits}. It ends like this.',
  keyNote: 'Any answer in bold is right. Pits joined by dashes are sown in that order.',
  relay: 'Avalanche: sow on if you land on stones. {task}',
} as const;

export const paperBoard = {
  title: 'Paper board',
  intro: 'A Kalah board to play on, with beans or buttons for stones. It fills one page of A4 or Letter.',
  print: 'Print the board',
  setUp: 'Put {stones} stones in each pit, {total} in all. Leave the stores empty. Player A goes first.',
} as const;
