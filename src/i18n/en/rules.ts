export const rules = {
  standard: 'Standard',
  vying: 'Vying',
  avalanche: 'Avalanche',
  named: '{preset} rules',
  changed: '{preset} rules, but: {changes}',
  changes: 'Changes from Standard',
  inPictures: 'See these rules in pictures',
  presets: 'Sets of rules',

  stones: 'Stones in each pit',
  capture: 'Captures',
  end: 'The end',
  leftovers: 'Leftovers',
  sowing: 'Sowing',
  pie: 'Pie rule',

  'capture=facing': 'Captures in your row, facing stones',
  'capture=empty': 'Empty captures count',
  'capture=none': 'No captures',
  'end=either-row': 'Over when either row is empty',
  'end=no-move': 'Over when the mover has no stones',
  'leftovers=owner': 'Leftovers go to their owner',
  'leftovers=emptier': 'Leftovers go to whoever went out',
  'leftovers=uncounted': 'Leftovers do not count',
  'sowing=single': 'Landing on stones ends the turn',
  'sowing=relay': 'Keep sowing if you land on stones',
  'pie=false': 'No swap',
  'pie=true': 'The second player may swap',
  mine: 'My rules',
  'capture=either-side': 'Captures on either side',
  'extra=store': 'Extra turns',
  'extra=none': 'No extra turns',
  stonesEach: { one: '{count} stone a pit', other: '{count} stones a pit' },
  extra: 'Extra turns',
  house: 'House rules',
  mirror: 'My store is on my left',
  find: 'Not sure? Find your rules',
  'capture=only-theirs': 'The capturing stone stays',
} as const;

/** Why a position, a move list or a link was refused. */
export const notation = {
  'too-long': 'That is too long. The limit is {limit} characters.',
  'too-many-moves': 'That is too many moves. The limit is {limit}.',
  'too-many-stones': 'That is too many stones. The limit is {limit}.',
  'no-position': 'There is no position to read. It needs 14 numbers: six pits and a store for each side.',
  'wrong-count': {
    one: 'A position needs 14 numbers: six pits and a store for each side. This has {count} number.',
    other: 'A position needs 14 numbers: six pits and a store for each side. This has {count} numbers.',
  },
  'uneven-sides': 'Each side needs 7 numbers: six pits, then the store. Check the count on each side of the dash.',
  negative: '“{text}” is negative. A count must be 0 or more.',
  fraction: '“{text}” is a fraction. A count must be a whole number.',
  'not-a-count': '“{text}” is not a number of stones.',
  'unknown-turn': '“{text}” does not say who moves. End with a, b or end.',
  'unknown-move': 'Move {number}, “{text}”, is not a move. Write moves like a3, b2 or swap.',
  'unknown-value': '“{text}” is an unknown choice for “{name}”. Use one of these: {allowed}.',
  repeated: 'The link gives “{name}” twice, with different values.',
} as const;

/** Why a move list stopped early. */
export const illegal = {
  over: 'Move {number}, {move}, is illegal: the game was already over. The board stops before it.',
  store: 'Move {number}, {move}, is illegal: a store cannot be sown. The board stops before it.',
  'other-row': 'Move {number}, {move}, is illegal: it was the other side’s turn. The board stops before it.',
  empty: 'Move {number}, {move}, is illegal: that pit was empty. The board stops before it.',
  'no-swap': 'Move {number}, {move}, is illegal: no swap was on offer. The board stops before it.',
} as const;
