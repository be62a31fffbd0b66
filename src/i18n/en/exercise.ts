export const exercise = {
  hint: 'Hint',
  hintStep: 'Hint {step} of {steps}.',
  show: 'Show me',
  shown: 'Here is how.',
  sow: 'Sow {pits}.',
  line: 'The moves are {pits}.',
  last: 'Here is the last one.',
  restart: 'Start again',
  retry: 'Try again',
  tryIt: 'Try it myself',
  solved: 'Solved',
  answers: 'Answers',
  answer: 'Answer',
  eitherAnswer:
    'Both are allowed. Swap, and row A and its store are yours, but your opponent moves next as B. Stay, and you move as B.',
  next: 'Next',
  skip: 'Skip',
  sowLit: 'Sow the glowing pit.',
  sowNumbered: 'Sow the numbered pits in order.',
  teacherSays: 'Your teacher says:',
} as const;

export const choices = {
  extraTurn: 'Extra turn',
  capture: 'Capture',
  turnEnds: 'Turn just ends',
  meAgain: 'Me again',
  opponent: 'My opponent',
  gameOver: 'Game over',
  iWin: 'I win',
  theyWin: 'They win',
  tie: 'A tie',
  none: 'There is no capture',
  swap: 'Swap sides',
  stay: 'Stay as B',
  score: '{mine} to {theirs}',
} as const;

/** The question that each kind of goal asks. */
export const tasks = {
  fill: 'Fill the board for a new game.',
  ownStore: 'Which store is yours?',
  facingPit: 'Which pit faces {pit}?',
  sow: 'Sow {pit} by hand, one stone at a time.',
  landing: 'You sow {pit}. Where does the last stone fall?',
  outcome: 'You sow {pit}. What happens?',
  nextTurn: 'You sow {pit}. Who moves next?',
  score: 'You sow {pit}. What is the final score, yours first?',
  winner: 'You sow {pit}. Who wins?',
  extraTurn: 'Which pit earns an extra turn?',
  capture: 'Which pit captures?',
  captureOrNone: 'Capture, if you can.',
  biggest: 'Which pit captures the most?',
  chain: 'Earn as many extra turns in a row as you can.',
  combination: 'Use extra turns to set up a bigger capture.',
  defend: 'They threaten a capture. Leave them none.',
  settle: 'Get more than half of the stones this turn.',
  best: 'Find the best move.',
  win: 'Win this game against perfect replies.',
  pie: 'Your opponent opened with {pit}. Will you swap?',
  perfect: 'Play the best turn.',
  hoard: 'Hoard your stones, and win.',
  starve: 'Starve their row, and win.',
  twoThreats: 'Threaten two piles at once.',
} as const;

/** The rule that each mistake gets wrong. */
export const cures = {
  filledStore: 'Both stores start empty.',
  wrongStore: 'Your store is on your right.',
  wrongFacing: 'A pit faces the one straight across.',
  startedInSamePit: 'The first stone goes in the next pit.',
  wentClockwise: 'Sow to the right, toward your store.',
  oneStoneEach: 'Drop just one stone in each pit.',
  skippedOwnStore: 'Your own store gets a stone as you pass.',
  fedTheirStore: 'Always skip your opponent’s store.',
  skippedStartingPit: 'On a full lap, the first pit gets a stone too.',
  repeatsAnywhere: 'Landing on stones ends your turn.',
  passedStore: 'Passing your store earns no extra turn.',
  missedExtraTurn: 'Land in your store, and you go again.',
  capturedOnTheirSide: 'You capture only by landing in your own row.',
  nothingFacing: 'A capture needs stones in the facing pit.',
  pitNotEmpty: 'You capture only by landing in an empty pit.',
  repeatsAfterCapture: 'A capture ends your turn.',
  missedCapture: 'Land in your empty pit, and take the stones that face it.',
  missedEnd: 'When either row is empty, the game is over.',
  forgotSweep: 'Sweep the leftover stones before you count.',
  gaveLeftoversAway: 'Leftover stones go to the row’s owner.',
} as const;

export const workOn = {
  offer: 'Work on this',
  cured: 'You have it now!',
  notYet: 'Not yet. Try a new round?',
  whyNot: 'You got {count} of {total} at the first try, with no hint. It takes all {total}.',
  notNow: 'Not now',
} as const;

/** The tasks that name a pit, as they are shown over a board that rings it. */
export const pointedTasks = {
  facingPit: 'Which pit faces this one?',
  sow: 'Sow this pit by hand, one stone at a time.',
  landing: 'You sow this pit. Where does the last stone fall?',
  outcome: 'You sow this pit. What happens?',
  nextTurn: 'You sow this pit. Who moves next?',
  score: 'You sow this pit. What is the final score, yours first?',
  winner: 'You sow this pit. Who wins?',
} as const;
