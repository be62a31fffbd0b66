export const refereePage = {
  title: 'Referee',
  description: 'Copy any Kalah mancala board, play the move, and see what each set of rules says about it.',
} as const;

export const referee = {
  pad: 'Number pad',
  nextHollow: 'Next pit or store',
  done: 'Done',
  total: { one: '{count} stone in all.', other: '{count} stones in all.' },
  unusualTotal: {
    one: '{count} stone in all. That is unusual: {stones} a pit makes {usual}. You can still play.',
    other: '{count} stones in all. That is unusual: {stones} a pit makes {usual}. You can still play.',
  },
  otherTotal: '{count} stones in all, not the usual {usual}. That fits a game with {stones} a pit.',

  paste: 'Paste a position or a link',
  read: 'Show this board',
  badText: '{cause} The board has not changed.',
  badMove: '{cause} The board stops before it.',
  badLink: '{cause} There is no board to show yet. You can fix the text in the box.',

  restart: 'New game',
  movesSoFar: 'Moves: {moves}',

  allAgree: 'Every set of rules here gives the same result for {pit}.',
  disagree: { one: 'Another rule disagrees: {settings}', other: 'Other rules disagree: {settings}' },
  asIn: 'This is the result in {presets} rules.',
  neverPlayed: '{pit} is never played.',
  playThatWay: 'Play it this way',

  finalScore: 'Final score under each leftovers rule',
  yourRule: 'Your rule',
  somePlayOn: 'Some people play on from here, because the player to move still has stones.',
  someStop: 'Your rules play on, because the player to move still has stones. Other people stop here and count.',

  best: 'What is best here?',
  thinking: 'Thinking…',
  failed: 'The search could not run.',
  bestPits: { one: '{pits} is best for {name}.', other: '{pits} are equally good for {name}.' },
  likelyPits: { one: '{pits} looks best for {name}.', other: '{pits} look equally good for {name}.' },
  pit: 'Pit',
  outcome: 'If both play their best',
  certainty: 'How sure',
  wins: '{name} wins by {count}',
  tie: 'A tie',
  exact: 'Exact',
  estimated: 'Estimated',
  withoutSwap: 'These values leave out the swap.',

  rules: 'Rules',
  playComputer: 'Play this against the computer',
  howMany: '{place}: how many stones?',
  copied: 'Who moves? Then tap Done.',
  setUpHelp: 'Tap a pit to change it. For 12, tap +10, then 2.',
  here: 'How many?',
  edit: 'Edit board',
  pasteHelp: 'A drawing, 14 counts, a list of moves, or a link',
  copyText: 'Copy as text',
  toMove: '{side} to move',
  iMove: 'I move',
  theyMove: 'They move',
} as const;

/** One sentence each. A move is ruled on by where its last stone fell. */
export const rulings = {
  waiting: 'Tap the pit that {name} plays, and get the ruling.',
  noMover: 'Edit the board to say who moves.',
  over: 'Game over: {result}',
  extraTurn: '{name} moves again: the last stone fell in the store.',
  store: 'These rules have no extra turns, so {next} moves.',
  capture: {
    one: '{name} captures {count} stone from {pit}.',
    other: '{name} captures {count} stones from {pit} and {facing}.',
  },
  occupied: 'No capture: {pit} was not empty, so {next} moves.',
  'their-side': 'No capture: {pit} is on the other side, so {next} moves.',
  'nothing-facing': 'No capture: {facing} is empty too, so the stone stays in {pit}.',
  'captures-off': 'These rules have no captures, so the stone stays in {pit}.',
  captureTheirs: {
    one: '{name} captures {count} stone from {facing}, and the stone in {pit} stays.',
    other: '{name} captures {count} stones from {facing}, and the stone in {pit} stays.',
  },
} as const;

/** Confirming what a pasted text means. */
export const readings = {
  which: 'Is this your board?',
  corrections: 'Correct the board',
  swapStores: 'Swap stores',
  flipTop: 'Flip top row',
  swapRows: 'Swap rows',
  aMoves: 'Bottom row moves',
  bMoves: 'Top row moves',
  anotherWay: 'Another way',
  yes: 'Yes',
  edit: 'Edit',
  unused: 'Not used: {text}.',
  found: 'Numbers found: {numbers}.',
} as const;

export const bestTurnPage = {
  title: 'Best mancala turn, for Capture and Avalanche',
  description:
    'See the best whole turn on any board. It fits the Capture and Avalanche modes of phone games such as GamePigeon’s, and has no tie to them.',
  values:
    'An exact value is proved: it is how the game ends if you both play perfectly. An estimate is the computer’s best guess. Study with it, and tell your opponent if you use it in a game.',
  lesson: 'Learn to find Avalanche turns yourself',
} as const;

export const bestTurn = {
  name: 'Best turn',
  standard: 'Capture',
  avalanche: 'Avalanche',
  copy: 'Copy my board',
  newBoard: 'New board',
  taps: { one: 'Tap this pit', other: '{count} taps, in this order' },
  next: 'The next {count} of {total} taps',
  played: 'I played it',
  watched: 'This is the board after the whole turn.',
  toTaps: 'Back to the taps',
  theirs: 'Their move',
  follow: 'Tap the pit that they played.',
  win: 'you win by {count}',
  tie: 'it is a tie',
  loss: 'you lose by {count}',
  exact: 'Exact: with perfect play, {result}.',
  estimate: 'An estimate, not exact: {result}.',
  sure: 'Your store reaches {count}: a sure win.',
  unproved: 'The final score is an estimate.',
  tooMany: 'There were too many turns to try them all.',
  whole: 'The best whole turn is {pits}.',
  likelyWhole: 'The best whole turn looks like {pits}.',
  onBoard: 'See it on the board',
} as const;
