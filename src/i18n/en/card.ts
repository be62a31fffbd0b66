/** The whole game. Each setting has its sentence, and an empty one is left off the card. */
export const ruleCard = {
  title: 'How to play mancala',
  intro: 'Two players, {total} stones. Get the most stones into your store.',
  differs: 'Not standard',

  setup: 'Set up',
  sow: 'Sow',
  'extra-turn': 'Extra turn',
  capture: 'Capture',
  end: 'End',
  win: 'Win',

  fill: { one: 'Put {count} stone in each pit.', other: 'Put {count} stones in each pit.' },
  storeOnRight: 'The near row and the store on your right are yours. Agree who starts.',
  storeOnLeft: 'The near row and the store on your left are yours. Agree who starts.',
  'pie=false': '',
  'pie=true': 'After the first whole turn, the second player may swap sides instead of moving.',
  sowRight:
    'Take turns. Empty one of your pits, and drop its stones one by one to the right, counterclockwise. Sow into your store, but skip theirs.',
  sowLeft:
    'Take turns. Empty one of your pits, and drop its stones one by one to the left, clockwise. Sow into your store, but skip theirs.',
  'sowing=single': '',
  'sowing=relay': 'If the last lands on stones in any pit, pick them all up and sow on.',
  'extra=store': 'If your last stone falls in your store, move again.',
  'extra=none': 'There are no extra turns, even if your last stone falls in your store.',
  'capture=facing':
    'If your last stone falls in an empty pit of yours that faces stones, store it and those stones. Your turn ends.',
  'capture=empty':
    'If your last stone falls in an empty pit of yours, store it and any facing stones, even if there are none. Your turn ends.',
  'capture=either-side':
    'If your last stone falls in an empty pit in either row that faces stones, store it and those stones. Your turn ends.',
  'capture=none': 'There are no captures. A last stone in an empty pit stays there, and your turn ends.',
  'end=either-row': 'The game ends when either row is empty.',
  'end=no-move': 'The game ends when the player due to move has no stones.',
  'leftovers=owner': 'Each player stores the stones left in their own row.',
  'leftovers=emptier': 'Whoever ran out stores the stones left in the other row.',
  'leftovers=uncounted': 'Stones left in the pits do not count.',
  enough: 'The fuller store wins, so {count} is always enough. Equal stores are a tie.',
  'capture=only-theirs':
    'If your last stone falls in an empty pit of yours that faces stones, store those stones. Yours stays, and your turn ends.',
} as const;

/** Written on a picture of a rule. */
export const pictureTags = {
  sowOn: 'Pick up, sow on',
  turnOver: 'Turn over',
  noCapture: 'No capture',
  toThem: '{count} to their store',
  toYou: '{count} to your store',
  uncounted: '{count} left uncounted',
  won: 'You win, {yours} to {theirs}',
  playOn: 'They play on',
  'pie=false': 'They move next',
  'pie=true': 'They may take this side',
} as const;

export const finderPage = {
  title: 'Which rules are we playing?',
  description:
    'Pick the pictures that match your table to name your mancala rules, and read or print the guide to them.',
  invitation:
    'Pick the pictures that match your table. You get the guide to your own rules, and a card to print or share.',
  start: 'Find our rules',
} as const;

/** Each switch has a question, and each of its settings an answer. */
export const finder = {
  step: 'Question {number} of {total}',
  usual: 'Standard. Pick this if you are not sure.',
  back: 'Back',
  skip: 'Skip to the rules',
  backToBoard: 'Back to your board',
  byName: 'Know their name?',
  otherNumber: 'Another number',
  none: 'None of these',
  otherGames: 'Is my game Kalah?',

  stones: 'How many stones does each pit start with?',
  mirror: 'Which store is yours?',
  'mirror=false': 'The one on my right',
  'mirror=true': 'The one on my left',
  sowing: 'Your last stone lands on other stones. What now?',
  'sowing=single': 'My turn is over.',
  'sowing=relay': 'I pick them all up and sow on.',
  extra: 'Your last stone lands in your store. What now?',
  'extra=store': 'I move again.',
  'extra=none': 'My turn is over.',
  capture: 'Your last stone lands in an empty pit. When does it capture?',
  'capture=facing': 'In my row, if it faces stones.',
  'capture=empty': 'In my row, even facing nothing.',
  'capture=none': 'Never.',
  'capture=either-side': 'In either row, if it faces stones.',
  end: 'Your row is empty, and it is their turn. Is the game over?',
  'end=either-row': 'Yes. It ends when either row is empty.',
  'end=no-move': 'No. It ends when the player to move has no stones.',
  leftovers: 'The game is over, and your row is empty. Who gets the stones in their row?',
  'leftovers=owner': 'They do. It is their row.',
  'leftovers=emptier': 'I do. I went out.',
  'leftovers=uncounted': 'Nobody. They do not count.',
  pie: 'You have played the first turn. May they swap sides with you?',
  'pie=false': 'No. They just take their turn.',
  'pie=true': 'Yes, once, instead of moving.',

  play: 'Play with these rules',
  badLink: '{cause} Fix the link, or answer the questions to make a new one.',
  'capture=only-theirs': 'In my row, if it faces stones, but my own stone stays.',
} as const;

/** What the other game may be, when no answer to a question fits. */
export const otherGames = {
  stones:
    'Uneven pits are a shuffled start, which New game can deal. Seven pits a side may be Congkak or Sungka, nine Togyzkumalak, and four rows Bao or Omweso.',
  mirror:
    'If nobody sows into a store, it may be Oware. Sowing clockwise with your store on the right is a house rule that this site cannot play.',
  sowing:
    'If making 2 or 3 on their side captures, it may be Oware. If making an even count there captures, it may be Mangala or Togyzkumalak.',
  extra: 'If you never sow into your store, it may be Oware.',
  capture:
    'Oware captures by making 2 or 3 on the other side. Mangala and Togyzkumalak capture by making an even count there.',
  end: 'Stopping once a store has over half gives the same winner, so pick the first answer. If you must feed an empty row, it may be Oware.',
  leftovers:
    'If whoever goes out simply wins, that is a house rule that this site cannot play. If you refill the pits for another round, it may be Congkak or Sungka.',
  pie: 'If you both play the first turn at once, it may be Congkak or Sungka.',
} as const;

export const saveRules = {
  save: 'Make these my rules',
  saved: 'The rules page, the analysis board and new games start with these rules.',
  notSaved: 'These rules could not be saved. Print the card, or copy its link.',
} as const;
