export const teaching = {
  grades: 'Grades',
  'k-2': 'K to 2',
  '3-5': '3 to 5',
  room: 'Devices',
  stations: 'A few tablets',
  paper: 'No devices',
} as const;

export const plan = {
  present: 'Present',
  print: 'Print plan and sheets',
  address: 'The slides are at:',
  objective: 'Objective',
  materials: 'Materials',
  steps: 'Steps',
  step: '{name} ({count} min).',
  answer: 'Answer:',
  says: 'If they say',
  ask: 'Ask',
  misconceptions: 'Usual misconceptions',
  paths: 'Easier and harder',
  easier: 'Easier:',
  harder: 'Harder:',
  math: 'Common Core math',
  blank: 'blank',
} as const;

export const present = {
  title: 'Slides: {title}',
  place: 'Slide {number} of {total}',
  show: 'Show',
  back: 'Back',
  finish: 'Finish',
  notes: 'Notes',
  keys: 'A clicker, Space or the arrow keys go on and back. N opens these notes. Tap a pit to try a student’s move.',
  start: 'Start timer',
  pause: 'Pause',
  resume: 'Go on',
  timeUp: 'Time!',
  round: 'Round {number} of {total}',
  group: 'Group {number}',
  ours: 'Our games',
  theirs: '{count} computer games between two beginners ({name})',
  add: 'Add a game: {name}',
  remove: 'Take away a game: {name}',
  clear: 'Clear the tally',
  latest: 'Use the last tally',
} as const;

export const graph = {
  first: 'First',
  second: 'Second',
  tie: 'Tie',
  label: 'Bar graph of games won. First: {first}. Second: {second}. Tie: {tie}.',
  empty: 'A bar graph to fill in.',
} as const;

export const week = {
  title: 'Print the week',
  summary: 'Every plan, sheet, key and card of periods 1 to 5.',
  parts: 'What to print',
  all: 'The whole week',
  overview: 'Overview',
  plans: 'Plans',
  sheets: 'Sheets',
  keys: 'Keys',
  checks: 'Rules checks',
  cards: 'Station cards',
  tickets: 'Exit tickets',
  board: 'Paper board',
  letter: 'Letter home',
  heading: 'A week of Kalah: grades {grades}',
  before: 'Before the week',
  copies:
    'Copy the paper board for each pair. Copy each sheet, both checks and the letter for each student, and a page of tickets for every six.',
  firstCheck:
    'To see where the class starts, give rules check A on an earlier day. Blanks are fine. Form B follows on day 5.',
  daily: 'Each day, open its plan and choose Present:',
  yours: 'Your pits are A1 to A6. Your store is on the right.',
  work: 'Write an equation, a drawing or a reason.',
  dear: 'Dear family,',
  hello:
    'This week we played Kalah, a mancala game, and did math with it. Ask your child to teach you! All you need is an egg carton, two bowls and {total} beans.',
  ask: 'As you play, ask: “Where will your last stone fall? How do you know?”',
  online: 'See each rule on a board, free and with no account:',
} as const;
