export const win = {
  pageTitle: 'How to win at mancala: the best opening, and four ideas',
  description:
    'The first player wins mancala (Kalah) with perfect play. Learn the best opening and four winning ideas on a board, then use them to beat our strongest opponent.',
  title: 'How to win at mancala',
  answer:
    'Go first, and open with A3 and then A6: your third pit from the left, and then the one beside your store. From there a win is proved, whatever your opponent does. Nobody can learn every line, so learn the ideas below.',

  turn: 'Turn {number} of {total}',
  best: 'That’s it!',
  notBest: 'Not the best.',
  wins: 'With perfect play, that wins by {count}.',
  ties: 'With perfect play, that only ties.',
  loses: 'With perfect play, that loses by {count}.',
  bestWins: 'Another pit wins by {count}.',
  allMoves: 'Show every move',

  challenge: 'Elephant will not make it easy. Ask for a hint whenever you like.',
  letsGo: 'That move lets the win go. Elephant can now stop you.',
  offPath: 'That move leaves the proved path. It may still win, but we cannot tell.',
  gone: 'Elephant can now stop you. The win went after you left the proved path.',
  takeBack: 'Take it back',
  goBack: 'Back to the path',
  playOn: 'Play on',
} as const;

export const winSections = {
  opening: 'Open with A3, then A6',
  chain: 'Chain your extra turns',
  guard: 'Guard your big piles',
  behind: 'Capture from behind',
  hoard: 'Keep your stones at home',
  game: 'Follow a whole game',
  second: 'If you go second',
  avalanche: 'If you play Avalanche',
  elephant: 'Beat Elephant',
} as const;

/** One for each of the reader's turns in the model game. */
export const winClues = {
  open: 'Play the best opening. It has two moves.',
  capture: 'Fox has left a pile facing your empty pit. Can you reach it?',
  chain: 'Find two extra turns in a row. Then make a move that gives Fox nothing.',
  keep: 'Fox is running out of stones. Move just one of yours, and keep it at home.',
  wait: 'Your big piles are yours if you never sow them. Wait again, with one stone.',
  finish: 'Fox has one stone left. Capture it to end the game.',
} as const;
