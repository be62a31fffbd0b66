export const analysis = {
  title: 'Analysis board',
  description:
    'Explore any game of Kalah mancala: a ruling on each move, the value of every pit, and a review with reasons.',
  name: 'Analysis',
  tabs: 'What to show',
  ruling: 'Ruling',
  'best-turn': 'Best turn',
  review: 'Review',
  steps: 'Step through the moves',
  first: 'First move',
  back: 'Previous move',
  forward: 'Next move',
  last: 'Last move',
  moves: 'Moves',
  noMoves: 'Tap a pit to play it. Another pit on an earlier move starts a variation.',
  variation: 'Variation',
  flip: 'Switch sides',
  newBoard: 'New game',
  playComputer: 'Play this against the computer',
  copyText: 'Copy as text',
} as const;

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

  disagree: { one: 'Another rule disagrees: {settings}', other: 'Other rules disagree: {settings}' },
  neverPlayed: '{pit} is never played.',
  playThatWay: 'Play it this way',

  finalScore: 'Final score under each leftovers rule',
  yourRule: 'Your rule',
  somePlayOn: 'Some people play on from here, because the player to move still has stones.',
  someStop: 'Your rules play on, because the player to move still has stones. Other people stop here and count.',

  thinking: 'Thinking…',
  failed: 'The search could not run.',
  withoutSwap: 'These values leave out the swap.',

  rules: 'Rules',
  howMany: '{place}: how many stones?',
  copied: 'Who moves? Then tap Done.',
  setUpHelp: 'Tap a pit to change it. For 12, tap +10, then 2.',
  here: 'How many?',
  edit: 'Edit board',
  pasteHelp: 'Two rows of counts and the stores, a list of moves, or a link',
  toMove: '{side} to move',
  badLink: '{cause} This is a new board instead. The link is in the box below, to be put right.',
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
  yes: 'Yes',
  edit: 'Edit',
  lines: 'The lines with numbers. Switch off any that are not the board.',
  unused: 'Not used',
  thenMoves: 'Then the moves {moves}.',
  asMoves: 'These are moves',
} as const;

export const bestTurnPage = {
  title: 'Best mancala turn, for Capture and Avalanche',
  description:
    'See the best whole turn on any board. It fits the Capture and Avalanche modes of phone games such as GamePigeon’s, and has no tie to them. Their Capture is the Standard rules here.',
  values:
    'An exact value is proved: it is how the game ends if you both play perfectly. An estimate is the computer’s best guess. Study with it, and tell your opponent if you use it in a game.',
  lesson: 'Learn to find Avalanche turns yourself',
} as const;

export const bestTurn = {
  taps: { one: 'Tap this pit', other: '{count} taps, in this order' },
  next: 'The next {count} of {total} taps',
  played: 'I played it',
  theirs: 'Their move',
  follow: 'Tap the pit that they played.',
  win: 'you win by {count}',
  tie: 'it is a tie',
  loss: 'you lose by {count}',
  exact: 'Exact: with perfect play, {result}.',
  estimate: 'An estimate, not exact: {result}.',
  unproved: 'The final score is an estimate.',
  tooMany: 'There were too many turns to try them all.',
  wins: '{name} wins by {count}',
  loses: '{name} loses by {count}',
  sure: 'The store reaches {count}: a sure win.',
  thinkingOn: 'Thinking on…',
  theyStart: 'They start',
  iStart: 'I start',
} as const;

export const review = {
  working: 'Looking at the moves: {number} of {total}…',
  failed: 'The review could not be made. Your game is safe.',
  unfinished: 'A review is for a finished game. Play this one to its end, or open one of yours.',
  myGames: 'My games',
  nothing: 'There was no move to praise or to improve on.',
  between: 'Next goes to the next moment that matters.',
  over: 'That was the last moment that matters.',

  chart: 'Who would win after each move',
  balance: 'Move {number}: {result}',
  moveBy: 'Move {number}: {name}',
  lines:
    'A few moves after {better}, this store has {own} and the other {other}. After {pit}, they have {ownPlayed} and {otherPlayed}.',
  estimated: 'That it is better is an estimate.',
  mine: 'Mine',
  played: 'Played',
  better: 'Better',
  done: 'Done',
  retry: 'Try it',
  findBest: 'Play the best whole turn.',
  findFavorite: 'Play the turn that the computer likes best.',
} as const;

/** Why `better` is better than `pit`, where only one of their lines has the thing. */
export const reasons = {
  missedCapture: '{better} leads to a capture of {count} this turn, and {pit} to none.',
  laterCapture: '{better} sets up a capture of {count} for the next turn, and {pit} does not.',
  allowedCapture: '{pit} lets the other side capture {count}, and {better} does not.',
  missedExtraTurn: {
    one: '{better} earns an extra turn, and {pit} does not.',
    other: '{better} leads to {count} extra turns, and {pit} to none.',
  },
  gaveExtraTurn: {
    one: 'After {pit} the other side takes an extra turn, and after {better} it does not.',
    other: 'After {pit} the other side takes {count} extra turns, and after {better} none.',
  },
  fed: 'The turn that {pit} starts drops {count} stones in the other row, and {better}’s drops none.',
  wentOut: 'After {pit} this row runs out, and the other side sweeps {count}. After {better} it sweeps none.',
} as const;

/** The same, where one line has `count` of it and the other `fewer`. */
export const reasonsCompared = {
  missedCapture: '{better} leads to a capture of {count} this turn, and {pit} to only {fewer}.',
  laterCapture: '{better} sets up a capture of {count} for the next turn, and {pit} only {fewer}.',
  allowedCapture: 'The other side captures {count} after {pit}, and only {fewer} after {better}.',
  missedExtraTurn: '{better} leads to {count} extra turns, and {pit} to only {fewer}.',
  gaveExtraTurn: 'After {pit} the other side takes {count} extra turns, and after {better} only {fewer}.',
  fed: 'The turn that {pit} starts drops {count} stones in the other row, and {better}’s only {fewer}.',
  wentOut: 'After {pit} this row runs out, and the other side sweeps {count}. After {better} it sweeps only {fewer}.',
} as const;
