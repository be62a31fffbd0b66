export const site = {
  name: 'Last Stone',
  title: '{page} · Last Stone',
  languageName: 'English',
  skip: 'Skip to the content',
  navigation: 'Site',
  menu: 'Menu',
  lessons: 'Lessons',
  analyze: 'Analyze',
  search: 'Ask about a rule',
  practice: 'Practice',
  play: 'Play',
  rules: 'Rules',
  teachers: 'Teachers',
  privacy: 'No accounts, no adverts, no tracking. Your progress stays on this device.',
  /** How a translation was made. The original has nothing to say. */
  translated: '',
  about: 'About and sources',
  language: 'Language',
  /** Shown, in this language, to a reader whose browser prefers it. */
  offer: 'Read this page in English',
  /** After a link to a page that this language lacks. */
  inEnglish: '(in English)',
} as const;

/** What the script on every page says. */
export const page = {
  /** Between the items of a list. */
  comma: ', ',
  pair: '{others} and {last}',
  series: '{others}, and {last}',
  copied: 'Copied.',
  notCopied: 'The browser would not copy. Here it is: {text}',
  copyLink: 'Copy link',
  cancel: 'Cancel',
  close: 'Close',
  retry: 'Try again',
  needsScript: 'This part needs JavaScript. The lessons can be read without it.',
  more: 'More',
  exit: 'Back to the home page',
  reload: 'Reload',
  needsReload: 'Check your connection. Reload the page if that does not help.',
  sound: 'Sound',
  voice: 'Read to me',
  notLoaded: 'Part of this page did not load.',
  share: 'Share',
} as const;

export const share = {
  what: 'What to share',
  lesson: 'Whole lesson',
  step: 'This step',
  board: 'A Kalah position',
  link: 'Link',
  send: 'Send',
  notCopied: 'The browser would not copy. Select the text, and copy it yourself.',
  qr: 'QR code for {title}',
  enlarge: 'Fill the screen',
  scan: 'Point your camera at the code.',
  embed: 'Put it in your own page',
  code: 'Embed code',
  copyCode: 'Copy embed code',
  loopback: 'This address works only on this computer. To share it, use a copy of the site that others can reach.',
  project: 'Projector view',
  noQr: 'This link is too long for a QR code. Send the link itself.',
} as const;

export const home = {
  title: 'Learn Kalah mancala by playing it',
  description: 'The rules of Kalah mancala in short lessons that you play on a live board. Free, with no account.',
  heading: 'Learn mancala by playing it',
  pitch: 'Every rule of Kalah, on a board that you can touch. No account, and it works offline.',
  start: 'Start learning',
  startNote: '6 lessons',
  continue: 'Continue',
  rules: 'Read the rules',
  rulesNote: '1 page',
  puzzle: 'Try the capture puzzle',
  readRules: 'Read the rules',
  sixLessons: 'Six short lessons',
  captureOrNot: 'Capture?',
  wholePath: 'The whole path, with races and eight opponents',
  path: 'Your path',
  pathSummary: 'From your first stone to beating Elephant, one stop at a time.',
  learnRules: 'Learn the rules',
  progress: '{count} of {total} done',
  doors: 'More to do',
  play: 'Play a game',
  playSummary: 'Against the computer, or a friend.',
  dispute: 'Settle a dispute',
  disputeSummary: 'Copy your board, and get a ruling.',
  teachers: 'For teachers',
  teachersSummary: 'Class links, plans and worksheets.',
  track: 'Beat your friends',
  champions: 'Become a champion',
  finish: 'The finish',
  champion: 'You beat Elephant and finished the trail. Champion!',
  wins: { one: '{count} win', other: '{count} wins' },
  yourGame: 'Your game',
  family: 'The mancala family',
  familySummary: 'Learn Oware, and meet its cousins.',
  bestTurn: 'Find the best turn',
  bestTurnSummary: 'For a real board, or a phone game.',
  puzzleNote: '5 puzzles',
  dailyNote: 'New each day',
  goOn: 'Finish your round',
  win: 'How to win',
  winSummary: 'The best opening, and four ideas.',
} as const;

/** Each of the six lessons in a few words. */
export const lessonIdeas = {
  setup: 'Fill the pits.',
  'one-turn': 'Lift a pit, and sow it.',
  'extra-turn': 'End in your store.',
  capture: 'Win a pile with one stone.',
  endgame: 'Sweep, and count.',
  variants: 'What to agree on first.',
} as const;

export const sandbox = {
  invitation: 'Tap a pit in the bottom row.',
  theirs: 'Now play for your opponent, in the top row.',
  theirsAgain: 'The top row goes again.',
} as const;

export const lesson = {
  recap: 'Remember',
  next: 'Next: {title}',
  redo: 'Redo this lesson',
  print: 'Print this lesson',
  answers: 'Answers',
  inAll: 'Stones in all',
  toWin: 'Enough to win',
  openingExtraTurn: 'First extra turn',
  practice: 'Practice this',
  goodToKnow: 'Good to know',
} as const;

export const openings = {
  caption: 'How each first turn for A ends, with perfect play',
  turn: 'First turn',
  result: 'Result',
  wins: '{side} wins by {count}',
  tie: 'A tie',
  reply: 'Best reply',
} as const;

export const about = {
  title: 'About Last Stone',
  description: 'Where the facts come from, what is stored, and which browsers work.',
  sources: 'Where the facts come from',
} as const;
