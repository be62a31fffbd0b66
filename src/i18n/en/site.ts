export const site = {
  name: 'Last Stone',
  title: '{page} · Last Stone',
  languageName: 'English',
  skip: 'Skip to the content',
  navigation: 'Site',
  menu: 'Menu',
  lessons: 'Lessons',
  practice: 'Practice',
  play: 'Play',
  questions: 'Questions',
  referee: 'Referee',
  teachers: 'Teachers',
  sources: 'Sources',
  privacy: 'No accounts, no adverts, no tracking. Your progress stays on this device.',
  /** How a translation was made. The original has nothing to say. */
  translated: '',
  notLoaded: 'Part of this page did not load.',
} as const;

/** What the script on every page says. */
export const page = {
  pair: '{others} and {last}',
  series: '{others}, and {last}',
  copied: 'Copied.',
  notCopied: 'The browser would not copy. Here it is: {text}',
  progress: '{count} of {total} solved',
  forgotten: 'Everything is cleared.',
  redone: 'This lesson is ready to do again.',
  copyLink: 'Copy link',
  cancel: 'Cancel',
  close: 'Close',
  retry: 'Try again',
  needsScript: 'This part needs JavaScript. The lessons can be read without it.',
  more: 'More',
  exit: 'Back to the home page',
  reload: 'Reload',
  needsReload: 'The site may have been updated. Reload the page.',
  notSaved: 'This browser cannot save your work.',
  damaged: 'Some saved data could not be read. The rest is safe.',
} as const;

export const home = {
  title: 'Learn Kalah mancala by playing it',
  description: 'The rules of Kalah mancala in short lessons that you play on a live board. Free, with no account.',
  start: 'Start lesson 1',
} as const;

export const sandbox = {
  invitation: 'Try it: tap a pit in the bottom row.',
} as const;

export const lesson = {
  number: 'Lesson {number} of {total}',
  recap: 'Remember',
  next: 'Next: {title}',
  playAGame: 'Play a whole game',
  redo: 'Redo this lesson',
  print: 'Print this lesson',
  answers: 'Answers',
  before: 'Before: you sow {pit}',
  inAll: 'Stones in all',
  toWin: 'Enough to win',
  openingExtraTurn: 'First extra turn',
  newLearner: 'New learner',
  forgetTitle: 'Start fresh for a new learner?',
  forgetText: 'This clears all progress, games and settings saved on this device. It cannot be undone.',
  forget: 'Clear everything',
} as const;

export const openings = {
  caption: 'How each first turn for A ends, with perfect play',
  turn: 'First turn',
  result: 'Result',
  wins: '{side} wins by {count}',
  tie: 'A tie',
} as const;
