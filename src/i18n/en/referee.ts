export const refereePage = {
  title: 'Referee',
  description: 'Copy any Kalah mancala board, play the move, and see what each set of rules says about it.',
  intro: 'Copy your board, then tap a pit.',
} as const;

export const referee = {
  copy: 'Copy your board',
  counts: 'Stones in each pit and store',
  store: 'Store {side}',
  shortStore: 'Store {side}',
  pad: 'Number pad',
  padHelp: '{place}: how many? For 12, tap +10, then 2.',
  nextHollow: 'Next pit or store',
  whoMoves: 'Who moves?',
  done: 'Done',
  total: { one: '{count} stone in all.', other: '{count} stones in all.' },
  unusualTotal: {
    one: '{count} stone in all. That is unusual: {stones} a pit makes {usual}. You can still play.',
    other: '{count} stones in all. That is unusual: {stones} a pit makes {usual}. You can still play.',
  },
  otherTotal: '{count} stones in all, not the usual {usual}. That fits a game with {stones} a pit.',

  paste: 'Paste a position or a link',
  pasteHelp: 'Give A1 to A6 and A’s store, the same for B, then who moves: {example}. Moves like A3 can follow.',
  read: 'Show this board',
  badCount: '{place}: {cause}',
  badText: '{cause} The board has not changed.',
  badMove: '{cause} The board stops before it.',
  badLink: '{cause} There is no board to show yet. You can fix the text in the box.',

  restart: 'New game',
  movesSoFar: 'Moves: {moves}',

  allAgree: 'Every set of rules here gives the same result for {pit}.',
  disagree: { one: 'Another rule disagrees: {settings}', other: 'Other rules disagree: {settings}' },
  otherResults: '{pit} under other rules',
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
  findRules: 'Not sure? Find out which rules you play.',
  share: 'Take it with you',
  playComputer: 'Play this against the computer',
  shareWithClass: 'Share with a class',
} as const;

export const finderPage = {
  title: 'Which rules are we playing?',
  description: 'Answer six picture questions to name your mancala rules, and get a one-page rule card to print.',
  invitation: 'Answer six picture questions. You get the name of your rules, and a card to print or share.',
  start: 'Find our rules',
} as const;

/** Each switch has a question, and each of its settings an answer. */
export const finder = {
  step: 'Question {number} of {total}',
  usual: 'Standard. Pick this if you are not sure.',
  back: 'Back',
  skip: 'Skip to the card',

  stones: 'How many stones does each pit start with?',
  'stones=3': '3 stones',
  'stones=4': '4 stones',
  'stones=5': '5 stones',
  'stones=6': '6 stones',
  sowing: 'Your last stone lands on other stones, in {pit}. What now?',
  'sowing=single': 'My turn is over.',
  'sowing=relay': 'I pick them all up and sow on.',
  capture: 'Your last stone lands in empty {pit}. The facing pit is empty too. What now?',
  'capture=facing': 'It stays. A capture needs facing stones.',
  'capture=empty': 'It goes to my store.',
  'capture=none': 'It stays. We never capture at all.',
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

  print: 'Print the card',
  makeDefault: 'Make these my rules',
  isDefault: 'The referee and new games start with these rules.',
  notDefault: 'Make them yours, and the referee and new games will start with them.',
  change: 'Change the answers',
  play: 'Play with these rules',
  badLink: '{cause} Fix the link, or answer the questions to make a new card.',
  notSaved: 'These rules could not be saved. Print the card, or copy its link.',
} as const;

/** Each switch has a title, and each of its settings a rule. An empty rule is left off the card. */
export const ruleCard = {
  game: 'Kalah mancala for two players',
  differs: 'Not standard',
  setUp: 'Set up',
  stones:
    'Put {count} stones in each of the 12 pits: {total} in all. The stores start empty. You own the near row and the store on your right. Agree who starts.',
  sow: 'Sow',
  extraTurn: 'Extra turn',
  goAgain: 'If your last stone falls in your store, move again. There is no limit.',
  'sowing=single': 'If your last stone falls in a pit that has stones, your turn is over.',
  'sowing=relay':
    'If your last stone falls in any pit that has stones, pick them all up and sow on. Stop when you end in an empty pit or in your store.',
  'capture=facing':
    'Your turn is over. If the pit is yours and faces stones, you capture: put your last stone and the facing stones in your store. If it faces nothing, the stone stays.',
  'capture=empty':
    'Your turn is over. If the pit is yours, you capture: put your last stone and any facing stones in your store. Your stone goes even if it faces nothing.',
  'capture=none': 'Your turn is over, and the stone stays. There are no captures.',
  end: 'The end',
  'end=either-row': 'The game is over as soon as either row is empty, even if an extra turn is due.',
  'end=no-move':
    'The game is over when the player due to move has no stones, even on an extra turn. Until then, an empty row can be filled again.',
  leftovers: 'Leftovers',
  'leftovers=owner': 'Each player sweeps the stones left in their own row into their own store.',
  'leftovers=emptier': 'The player whose row is empty sweeps the stones left in the other row into their own store.',
  'leftovers=uncounted': 'Stones left in the pits stay there. They do not count.',
  winner: 'The winner',
  win: 'The fuller store wins, so {count} stones is always enough. Equal stores are a tie.',
  howToSow:
    'Pick up all the stones in one of your pits. Drop them one at a time, counterclockwise, starting in the next hollow. Drop one in your own store, but skip the other store.',
  sowing: 'Landing on stones',
  capture: 'Landing in an empty pit',
  'pie=true':
    'After the whole first turn, the second player may swap sides instead of moving. The stones stay put, and whoever opened moves next from the other side.',
  pie: 'The swap',
  'pie=false': '',
} as const;
