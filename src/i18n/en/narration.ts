/** A move by the reader. `them` has the same keys, and there `{name}` is always the subject. */
export const you = {
  took: 'Your last stone and the {count} facing it go to your store.',
  extraTurns: { one: 'You played {pits} for an extra turn.', other: 'You played {pits} for {count} extra turns.' },
  sowed: { one: 'You sowed {count} stone from {pit}.', other: 'You sowed {count} stones from {pit}.' },
  relayed: {
    one: 'You landed on stones and sowed on once.',
    other: 'You landed on stones and sowed on {count} times.',
  },
  extraTurn: 'Your last stone fell in your store, so you get an extra turn.',
  store: 'Your last stone fell in your store.',
  capture: 'Your last stone fell in empty {pit} and captured {count} from {facing}. That adds {total} to your store.',
  captureAlone: 'Your last stone fell in empty {pit}. It faces nothing, so it goes to your store alone.',
  occupied: 'Your last stone fell in {pit}, which already held {count}.',
  theirSide: 'Your last stone fell in {pit}, on the other side.',
  nothingFacing: 'Your last stone fell in empty {pit}, but {facing} is empty too, so it stays.',
  capturesOff: 'Your last stone fell in empty {pit}. These rules have no captures.',
  turnOver: 'Your turn is over.',
  out: 'Your row is empty, so the game is over.',
  swept: { one: 'You sweep {count} stone into your store.', other: 'You sweep {count} stones into your store.' },
  tookLeftovers: {
    one: 'You went out, so you sweep the {count} stone left on the other side.',
    other: 'You went out, so you sweep the {count} stones left on the other side.',
  },
  won: 'You win, {high} to {low}.',
} as const;

export const them = {
  took: 'They land in an empty pit, and take the {count} facing it.',
  extraTurns: {
    one: '{name} played {pits} for an extra turn.',
    other: '{name} played {pits} for {count} extra turns.',
  },
  sowed: { one: '{name} sowed {count} stone from {pit}.', other: '{name} sowed {count} stones from {pit}.' },
  relayed: {
    one: 'They landed on stones and sowed on once.',
    other: 'They landed on stones and sowed on {count} times.',
  },
  extraTurn: 'The last stone fell in their store, so they get an extra turn.',
  store: 'The last stone fell in their store.',
  capture: 'The last stone fell in empty {pit} and captured {count} from {facing}. That adds {total} to their store.',
  captureAlone: 'The last stone fell in empty {pit}. It faces nothing, so it goes to their store alone.',
  occupied: 'The last stone fell in {pit}, which already held {count}.',
  theirSide: 'The last stone fell in {pit}, on the other side.',
  nothingFacing: 'The last stone fell in empty {pit}, but {facing} is empty too, so it stays.',
  capturesOff: 'The last stone fell in empty {pit}. These rules have no captures.',
  turnOver: 'Their turn is over.',
  out: '{name} has an empty row, so the game is over.',
  swept: {
    one: '{name} sweeps {count} stone into their store.',
    other: '{name} sweeps {count} stones into their store.',
  },
  tookLeftovers: {
    one: '{name} went out, and so sweeps the {count} stone left on the other side.',
    other: '{name} went out, and so sweeps the {count} stones left on the other side.',
  },
  won: '{name} wins, {high} to {low}.',
} as const;

export const ending = {
  rowEmpty: 'A row is empty.',
  uncounted: {
    one: 'The {count} stone left over does not count.',
    other: 'The {count} stones left over do not count.',
  },
  tie: 'It is a tie, {count} each.',
} as const;

/** Why a tap is not a move. */
export const refusal = {
  over: 'The game is over, so there is nothing to sow.',
  store: 'That is a store. Stones never leave a store, so pick a pit.',
  'other-row': 'That pit is in the other row. Pick one from {first} to {last}.',
  empty: '{pit} is empty, so there is nothing to sow. Pick a pit with stones.',
} as const;

/** Around any game in hand. */
export const game = {
  toMove: '{name} moves. Tap a pit from {first} to {last}.',
  swapOrMove: '{name} may swap sides, or tap a pit from {first} to {last}.',
  swap: 'Swap sides',
  swapMove: 'swap',
  swapped: 'The players swapped sides, and the stones stayed put. Whoever opened is now Player B.',
  notReallyOver: 'This board is marked as over, but both rows still have stones. Choose who moves to play on.',
  undo: 'Undo',
  wait: 'It is not your turn, so that tap sowed nothing.',
  restart: 'Start again',
  analyze: 'Open in the analysis board',
  stop: 'End the game now',
  stopped: 'The game was ended early, because more than half of the stones were in one store.',
  make: 'Make it an exercise',
} as const;

/** All that a game's sheet shows: at most 12 words, and no pit's label. */
export const brief = {
  yourTurn: 'Your turn.',
  turnOf: 'Your turn, {name}.',
  again: 'Go again!',
  againFor: 'Go again, {name}!',
  firstMove: 'Tap one of your lit pits.',
  threat: '{name} can capture that pile.',
  threatLater: '{name} can go again, then capture there.',
  settledForYou: 'You have over half!',
  settledFor: '{name} has over half.',
  lookingBack: 'Move {number} of {total}',
  swapped: 'Sides are swapped.',
  uncounted: 'Only a practice game.',

  tryThis: 'Try this pit.',
  capture: 'This pit captures {count}.',
  extraTurn: 'This pit earns an extra turn.',
  rescue: 'Move this pile to safety.',
  block: 'This pit spoils their capture.',
  onlyMove: 'This is your only move.',
  goOut: 'This pit ends the game at the right time.',
  staySafe: 'This pit leaves them no quick capture.',
  lookAhead: 'This pit looks best, a few turns ahead.',

  over: 'The game is over.',
  store: 'That is a store. Pick a pit.',
  'other-row': 'Pick a pit in your own row.',
  empty: 'Pick a pit with stones.',
  wait: 'Wait for your turn.',
} as const;

/** Where the reader's last stone fell, as it is shown beside a board that rings the pit. */
export const pointedLandings = {
  captureAlone: 'Your last stone faces nothing, so it goes to your store alone.',
  occupied: 'Your last stone fell in a pit that already held {count}.',
  theirSide: 'Your last stone fell on the other side.',
  nothingFacing: 'Your last stone fell in an empty pit, but nothing faces it, so it stays.',
  capturesOff: 'Your last stone fell in an empty pit. These rules have no captures.',
  tookTheirs: 'Your last stone stays, and takes the {count} facing it to your store.',
} as const;

export const pointedThem = {
  sowed: { one: '{name} sowed {count} stone.', other: '{name} sowed {count} stones.' },
} as const;
