export const play = {
  title: 'Play a game',
  description:
    'Play a whole game of Kalah mancala against eight computer opponents or a friend, with a coach and a review.',
  badLink: 'This link could not be read, so this board is not its game. {cause}',

  'rung-1': 'Chick',
  'rung-2': 'Rabbit',
  'rung-3': 'Fox',
  'rung-4': 'Koala',
  'rung-5': 'Hamster',
  'rung-6': 'Tiger',
  'rung-7': 'Owl',
  'rung-8': 'Elephant',
  friend: 'Two players',

  youStart: 'You play {side}, {row}, and it is your move.',
  bottomRow: 'the bottom row',
  leftRow: 'the row on the left',
  rightRow: 'the row on the right',
  starts: '{name} plays {side} and moves first.',
  paused: 'Paused. Tap the board to catch up.',
  thinking: '{name} is thinking…',
  failed: 'The computer could not find its move. Your game is safe.',
  redo: 'Redo',
  undone: 'Move taken back.',
  playOn: 'Play on from here',
  seeReview: 'See the review',
  playAgain: 'Rematch',
  playNext: 'Play {name}',
  faceToFace: 'Face to face: the screen lies between you',
  changeOpponent: 'Choose an opponent',

  offer: 'Swap, and take their side?',
  offerTo: '{name}: swap, and take their side?',
  pieRule: 'The pie rule gives you one chance to take row A and its store. Then your opponent moves next, as B.',
  stay: 'Stay as B',
  youSwapped: 'You swapped, so row A and its store are yours. No stone moved: the board just turned around.',
  computerSwapped:
    '{name} used the pie rule and swapped, so row A and its store are theirs. No stone moved: the board just turned around. You play B now, and it is your move.',
  friendSwapped:
    '{name} swapped, and now has row A and its store. No stone moved: the board just turned around. {other} moves next, as B.',

  newGame: 'New game',
  settings: 'Settings',
  opponent: 'Opponent',
  nameOf: 'Player {number}’s name (optional)',
  whoStarts: 'Who starts, as A?',
  coach: 'Coach: previews, warnings and hints',
  willBeSaved: 'The game you are playing will be kept under “Your games”.',
  start: 'Start the game',

  moves: 'Moves',
  noMoves: 'No moves yet.',
  swapStep: 'Swap',
  captureStep: '{pit} captures {count}',
  extraTurnStep: '{pit} extra turn',

  otherGames: 'Your games',
  otherGamesCount: { one: '{count} unfinished game', other: '{count} unfinished games' },
  backToMyGame: 'Back to my game',
  resume: 'Go on with this game',
  savedGame: { one: '{rules} · {opponent} · {count} move', other: '{rules} · {opponent} · {count} moves' },
  lookBack: 'Look back at this game',
  remove: 'Remove',
  removeTitle: 'Remove this game for good?',
  allGames: 'All {count} games',
  shuffle: 'Shuffled start',
  shuffledIsPractice: 'A shuffled start makes a practice game, which does not count.',
  noSwapIfShuffled: 'There is no swap after a shuffled start.',
  far: 'A friend far away',
  followed: 'Followed on the analysis board',
} as const;

export const coach = {
  tip: 'Hold a pit down, or point at it, to see where its last stone falls.',
  previewPit: 'From {pit}, the last stone falls in {last}.',
  previewStore: 'From {pit}, the last stone falls in your store.',
  previewCapture: { one: 'That captures {count} stone.', other: 'That captures {count} stones.' },
  previewExtraTurn: 'That earns an extra turn.',
  previewEnd: 'That ends the game.',
  tapToSow: 'Tap it to sow.',

  watchOut: 'Watch out!',
  threat: 'From {pit}, they can land in {last} and capture your {facing}.',
  threatAfterExtraTurn:
    'They can get an extra turn from {first}. Then, from {pit}, they can land in {last} and capture your {facing}.',

  settledForYou: 'You have {count} of the {total} stones. That is more than half, so nobody can catch you.',
  settledFor: '{name} has {count} of the {total} stones. That is more than half, so nobody can catch them.',

  hint: 'Hint',
  thinking: 'Looking for a good move…',
  noHint: 'No hint was found. Press Hint to try again.',
  tryPit: 'Try {pit}.',
  extraTurn: 'Its last stone falls in your store, so you get an extra turn.',
  rescue: 'They threaten to capture {pile}. This moves that pile away.',
  block: 'They threaten to capture {pile}. This spoils their plan.',
  onlyMove: 'It is your only pit with stones.',
  goOut: 'It ends the game while that is best for you.',
  staySafe: 'It leaves them no quick capture. Another pit would give them one.',
  lookAhead: 'Look ahead: after their best reply, this pit leaves you best off.',
  provedWin: 'With perfect play, you win by {count}.',
  provedTie: 'With perfect play, it is a tie.',
  provedLoss: 'With perfect play, you still lose by {count}.',
  trySwap: 'Try the swap.',
  swapReason: 'After that opening, row A looks like the better side.',
  capture: 'Its last stone falls in empty {last}, which faces {facing}. That captures {count}.',
  captureAlone: 'Its last stone falls in empty {last}, and goes to your store.',
  bankThreat: 'From {pit}, they can land in your empty {last} and capture their own {facing}.',
  bankThreatAfterExtraTurn:
    'They can get an extra turn from {first}. Then, from {pit}, they can land in your empty {last} and capture their own {facing}.',
} as const;

/** Links from a turning point, by lesson id. */

/** How each opponent of the ladder plays. */
export const rungs = {
  'rung-1': 'Grabs a big handful, never counts',
  'rung-2': 'Loves extra turns',
  'rung-3': 'Loves captures, never guards',
  'rung-4': 'Guards big piles',
  'rung-5': 'Hoards stones for the sweep',
  'rung-6': 'Sets traps',
  'rung-7': 'Sees five turns ahead',
  'rung-8': 'Never forgets an opening',
  record: 'Won {won}, tied {tied}, lost {lost}',
  unplayed: 'Not played yet',
} as const;

export const gameEnd = {
  yourBest: 'Your best move',
  bestBy: 'Best move: {name}',
  youBeat: 'You beat {name}!',
  youWin: 'You win!',
  wins: '{name} wins',
  tie: 'A tie!',
  sweep: 'That sweep decided it.',
  yourCapture: 'Your capture of {count} at move {number} decided it.',
  theirCapture: '{name}’s capture of {count} at move {number} decided it.',
  yourHalf: 'You got more than half the stones at move {number}.',
  theirHalf: '{name} got more than half the stones at move {number}.',
  yourLead: 'You took the lead for good at move {number}.',
  theirLead: '{name} took the lead for good at move {number}.',
} as const;

/** What a review's best move did. */
export const feats = {
  capture: { one: 'It captured {count} stone.', other: 'It captured {count} stones.' },
  chain: 'It began {count} extra turns in a row.',
  extraTurn: 'It earned an extra turn.',
  quiet: 'The computer would play it too.',
  closest: 'It came closest to the computer’s pick.',
} as const;

export const reviewLeads = {
  capture: 'Great capture!',
  chain: 'A fine chain!',
  extraTurn: 'Well counted!',
  quiet: 'Well chosen!',
  closest: 'Good try!',
  missedCapture: 'A capture was waiting',
  laterCapture: 'A capture was there to set up',
  allowedCapture: 'A pile was at risk',
  missedExtraTurn: 'An extra turn was waiting',
  gaveExtraTurn: 'Their next turn mattered',
  fed: 'Some stones could have stayed',
  wentOut: 'The game could have lasted',
  turned: 'A hard one to see',
  stillAhead: 'Still ahead, with more on offer',
} as const;

/** A game with a friend far away. */
export const far = {
  name: 'Your friend',
  pit: 'friend’s pit',
  store: 'Friend’s store',
  how: 'Send a link after each turn, and open the one that comes back.',
  invite: 'Invite my friend',
  send: 'Send my move',
  sendAgain: 'Send it again',
  toSend: 'Send it, then open their answer.',
  sendTheEnd: 'Send it, so that they see the end.',
  waiting: 'Waiting for your friend’s link.',
  invited: 'Hello! Your friend has sent you a game. Your turn!',
  invitedToSwap: 'Hello! Your friend has sent you a game.',
  moved: 'Here is your friend’s move. Your turn!',
  elsewhere: 'This has your moves from another device. Your turn!',
  mine: 'I sent this link',
  theirs: 'My friend sent this link',
  otherSeat: 'This link is for the other player in this game. Your game has not changed.',
  damaged: 'This link is cut short or damaged. Ask your friend to send it again.',
  own: 'This is the link that you sent. Your game has not changed.',
  repeated: 'You have opened this link before. Here is the game as it stands.',
  older: 'This link is an older one. Here is the game as it stands.',
  rewritten: 'This link changes an earlier move, so your game has not changed.',
  unsent: 'Your move is not sent yet.',
} as const;
