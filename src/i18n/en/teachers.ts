export const teachers = {
  title: 'For teachers',
  heading: 'Send your class a lesson',
  print: 'Print sheets',
  projector: 'Projector and tablets',
  boardSummary: 'One page for each pair, with pits big enough for beans.',
  ruleCard: 'Rule card',
  ruleCardSummary: 'All the rules on one page, to keep beside the board.',
  worksheet: 'Worksheet and key',
  worksheetSummary: 'Any practice set, six puzzles to a page, with a QR code and an answer key.',
  printLessons: 'Every lesson prints too, with its answers at the end. Open one and choose “{button}.”',
  embedDescription: 'A live Kalah board for a projector or a class page.',
  intro: 'Kalah for a whole class. No accounts, and no child’s data leaves the room.',
  teach: 'Teach a period',
  teachSummary: 'A week of slides, and sheets to print.',
  assign: 'Set an assignment',
  assignSummary: 'One link, and each result comes back.',
  results: 'See results',
  resultsSummary: 'Who learned what, and what to reteach.',
  unit: 'Five periods, and an optional sixth',
  plans: 'Only have one period?',
  printALesson: 'Print a lesson',
  privacy: 'What is stored, and where',
  share: 'Share a lesson',
  shareSummary: 'A link or a QR code, with no scores.',
  shareAnything: 'Every lesson, step, puzzle and board has its own Share button, with the code to embed it.',
} as const;

export const planTitles = {
  '20-minutes': 'Kalah in 20 minutes',
  '45-minutes': 'Kalah in 45 minutes',
  'period-1': '1. Set up and sow',
  'period-2': '2. Extra turns',
  'period-3': '3. Captures',
  'period-4': '4. End and score',
  'period-5': '5. Does going first win?',
  'period-6': '6. The mancala family',
} as const;

export const linkMaker = {
  level: 'Level',
  mixed: 'All levels',
  count: 'Number of puzzles',
  title: 'Title (optional)',
  preview: 'See the puzzles',
  puzzle: '{number}. {theme}, level {level}',
  redraw: 'Pick other puzzles',
  badCount: 'The number of puzzles must be a whole number from 1 to {limit}.',
  tooFew: {
    one: 'Only {count} puzzle fits. Ask for fewer, or add a theme.',
    other: 'Only {count} puzzles fit. Ask for fewer, or add a theme.',
  },
  lessons: 'Lessons',
  before: 'A, for before teaching',
  after: 'B, for after teaching',
  checkHelp: 'Ten questions on the five core rules, with one try and no hints. {mark} right earns a certificate.',
  followUp: 'It shows each rule again, and then checks for:',
  set: 'Or puzzles',
  check: 'Or the rules check',
  unknown: 'The link asks for “{text},” and no lesson or exercise has that name. Each has its own Share button.',
  tick: 'Tick what to assign in one of the lists, and its link appears here.',
  ready: 'Your link is ready',
} as const;

export const handout = {
  open: 'Open',
  worksheet: 'Worksheet',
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
  ended: 'That was the last puzzle.',
} as const;

export const worksheet = {
  title: 'Worksheet',
  untitled: 'Kalah puzzles',
  print: 'Print',
  change: 'Change this set',
  withKey: 'With the answer key',
  loopback:
    'This address works only on this computer, so your class cannot use the QR code. The puzzles and the key still work on paper.',
  directions: 'Your pits are A1 to A6, and it is your turn.',
  online: 'Scan the code to play these puzzles online.',
  scan: 'QR code for these puzzles online',
  name: 'Name:',
  date: 'Date:',
  numbered: '{number}. {task}',
  page: 'Last Stone · Page {number} of {total}',

  pit: 'Pit:',
  pits: 'Pit or pits, in order:',
  store: 'Circle your store.',
  pitOrNone: 'Pit, or “none”:',
  place: 'It falls in:',
  firstPit: 'First pit to sow:',

  none: 'None',
  key: 'Answer key: {title}',
  line: 'One way to win, with both players’ moves: {pits}.',
  last: 'It ends like this.',
  keyNote: 'Any answer in bold is right. Pits joined by dashes are sown in that order.',
  relay: 'Avalanche: sow on if you land on stones. {task}',
  choice: 'Circle:',
  leftOut: {
    one: '{count} question works only on a screen, and is left out.',
    other: '{count} questions work only on a screen, and are left out.',
  },
} as const;

export const paperBoard = {
  title: 'Paper board',
  intro: 'A Kalah board to play on, with beans or buttons for stones. It fills one page of A4 or Letter.',
  print: 'Print the board',
  setUp: 'Put {stones} stones in each pit, {total} in all. Leave the stores empty. Player A goes first.',
} as const;

export const tournament = {
  title: 'Tournament sheet',
  intro: 'A round robin in groups of up to six, one page for each group.',
  players: 'Players in the class',
  badCount: 'The number of players must be a whole number from {least} to {most}.',
  group: 'Kalah tournament: group {number}',
  directions:
    'Write your name by a number. After each game, write your points in its box: 2 for a win, 1 for a tie, 0 for a loss.',
  player: 'Player',
  round: 'Round {number}',
  total: 'Total',
  against: 'Play {number}',
  starts: 'You start',
  rests: 'Referee',
  tie: 'The most points wins the group. If two are level, the winner of their game is ahead.',
} as const;
