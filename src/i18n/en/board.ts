export const board = {
  label: 'Kalah board',
  row: '{first} to {last}: {counts}. {store}: {count}.',
  pit: { one: '{label}, {owner}, {count} stone', other: '{label}, {owner}, {count} stones' },
  store: { one: '{store}, {count} stone', other: '{store}, {count} stones' },
  routeStep: 'Stone {number} falls here',
  gameOver: 'Game over',

  you: 'You',
  yourPit: 'your pit',
  yourStore: 'Your store',
  opponent: 'Your opponent',
  opponentPit: 'opponent’s pit',
  opponentStore: 'Opponent’s store',
  side: 'Player {side}',
  sidePit: 'Player {side}’s pit',
  sideStore: 'Player {side}’s store',
  namedPit: '{name}’s pit',
  namedStore: '{name}’s store',
  moves: '{side} moves',
  opposite: 'Them',
  upright: 'Upright board',
  faces: 'faces {pit}',
  sownFrom: 'Sown from {pit}.',
} as const;

export const playback = {
  label: 'Replay controls',
  replay: 'Replay',
  back: 'Back one stone',
  forward: 'Forward one stone',
  skip: 'Skip to the end',
  speed: 'Speed',
  slow: 'Slow',
  normal: 'Normal',
  fast: 'Fast',
  watch: 'Watch the move',

  before: 'Before the move.',
  lift: { one: 'Pick up the stone in {pit}.', other: 'Pick up all {count} stones in {pit}.' },
  relay: 'It landed on stones, so pick up all {count} in {pit}.',
  drop: '{place}: one stone. {count} left in hand.',
  lastDrop: '{place}: the last stone.',
  skipStore: '{place}: skip it.',
  capture: { one: 'Capture! {count} stone goes to the store.', other: 'Capture! {count} stones go to the store.' },
  sweep: { one: 'Sweep! The last stone goes to a store.', other: 'Sweep! The last {count} stones go to a store.' },
  score: 'Say the score',
  wholeBoard: 'Say the board',
  keys: 'On the board, 1 to 6 sow. S says the score, B the board, and F the facing pit.',
} as const;

export const marks = {
  start: 'This pit',
  lastStone: 'Last stone',
  look: 'Look here',
  landHere: 'Land here',
  tapHere: 'Tap here',
  chain: 'Extra turn ×{count}',
  atRisk: 'At risk',
  facing: 'Facing',
  nothingFacing: 'Nothing facing',
  capture: 'Capture! +{count}',
  extraTurn: 'Extra turn!',
  skip: 'Skip it',
  sweep: 'Sweep +{count}',
} as const;

/** The captions that name a hollow, as they are shown under a board whose stones are moving. */
export const pointedCaptions = {
  lift: { one: 'Pick up the stone.', other: 'Pick up all {count} stones.' },
  relay: 'It landed on stones, so pick up all {count}.',
  drop: 'Drop one stone. {count} left in hand.',
  lastDrop: 'Drop the last stone.',
} as const;
