export const check = {
  title: 'Rules check {form}',
  place: 'Question {number} of {total}',
  pass: 'I don’t know yet',
  score: 'You got {solved} of {count} right.',
  passed: 'You passed!',
  notYet: '{mark} earns the certificate. You’ll get there.',
  print: 'Print my certificate',
  certificate: 'Kalah certificate',
  knows: 'knows the rules of Kalah, with {solved} of {count} right in the rules check.',
  signed: 'Teacher’s signature',
} as const;

export const setRun = {
  title: 'Practice set',
  place: 'Puzzle {number} of {total}',
  finished: 'All done',
  back: 'Back',
  finish: 'See my card',
  fresh: 'Start fresh',
  freshTitle: 'Start this set fresh?',
  freshConfirm: 'Clear and start',
  lessons: 'Your lessons',
  done: '{done} of {total} done',
  open: 'Go: {title}',
  nextPupil: 'Next student',
  areYou: 'Are you {name}?',
  isYours: 'Is this your work?',
  carryOn: 'Yes, go on',
  otherRun: 'Open try {number}, with {count} solved',
  yoursText: 'Someone has already begun this here.',
  addMe: 'No, add me',
  freshText: 'This erases the answers and the name. For someone else’s turn, use “Next student.”',
  description: 'A Kalah assignment from your teacher, with a result card at the end.',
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
  unknownPart: 'This link asks for “{ids},” which cannot be assigned. Check that the whole link was copied.',
  cut: 'Exercise {number} in this link is cut short or mistyped. Check that the whole link was copied.',
  noAnswer: 'Exercise {number} in this link has no answer on its board. Ask your teacher for a new link.',
} as const;

export const resultCard = {
  title: 'Result card',
  titleFor: 'Result card for {name}',
  solved: { one: 'You solved {solved} of {count} puzzle.', other: 'You solved {solved} of {count} puzzles.' },
  first: 'Solved first time',
  helped: 'Solved with help',
  missed: 'Missed',
  which: { one: 'Puzzle {numbers}', other: 'Puzzles {numbers}' },
  name: 'Your name (optional)',
  nameLine: 'Name:',
  print: 'Print my card',
  again: 'Do it again',
  retry: 'Try a missed puzzle',
  handIn: 'Show this to your teacher',
  qr: 'QR code with your results',
  link: 'Link for the teacher',
  skipped: 'Skipped',
} as const;

export const pin = {
  question: 'Do students use this device?',
  why: 'If they do, a PIN keeps them away from your classes.',
  yes: 'Yes, set a PIN',
  no: 'No, only me',
  choose: 'Set a PIN',
  change: 'Change the PIN',
  remove: 'Remove the PIN',
  field: 'PIN',
  notDigits: 'A PIN has {least} to {most} digits.',
  guards: 'The PIN stops a curious child. It is not encryption: someone who knows browsers can still read the classes.',
  ifForgotten: 'A forgotten PIN loses nothing. It lifts {days} days after you ask.',
  saved: 'The PIN is set. This page locks when you leave it.',
  none: 'This device has no PIN. You can set one at the foot of this page.',
  title: 'Enter the teacher’s PIN',
  unlock: 'Unlock',
  lock: 'Lock now',
  wrong: 'That is not the PIN.',
  forgot: 'I forgot the PIN',
  lifts: 'The PIN will lift on {date}, unless the right one is entered first. Nothing will be lost.',
  stays: 'Someone had asked to lift the PIN. That is canceled, and the PIN stays.',
  delivered: 'This result is saved for the teacher.',
  without: 'Save without the classes',
} as const;

export const deleted = {
  title: 'Recently deleted ({count})',
  kept: 'You can undo this for {days} days, under “Recently deleted”.',
  atOnce: 'Erase at once',
  until: 'Kept until {date}',
  bringBack: 'Bring back',
  isBack: 'Brought back {name}.',
  erase: 'Erase now',
  eraseTitle: 'Erase {name}?',
  forGood: 'There is no way to bring it back later.',
  erased: 'Erased {name}.',
  notKept:
    'Nobody was removed, because this browser has no room to keep a copy. Choose “Erase at once” to go without one.',
  unnamedClass: 'My class',
} as const;

export const receiving = {
  camera: 'What the camera sees',
  noCamera: 'The camera did not start. Allow it in the browser’s settings, on an https address, or paste a link.',
  noScanner: 'The scanner did not download. Check your connection, or paste a link.',
  longPaste: '{length} characters were pasted. Paste again to replace them.',
} as const;

export const openLink = {
  title: 'Open a link',
  why: 'On a home screen, Last Stone keeps its own progress and classes. Open links here, so that your work stays together.',
  inApp: 'Open links from inside it.',
  field: 'Paste a link',
  open: 'Open',
  scan: 'Scan a code',
  hold: 'Point the camera at the QR code. No picture is kept or sent.',
  notOurs: 'There is no link to this site in that. Its links begin with {host}.',
} as const;
