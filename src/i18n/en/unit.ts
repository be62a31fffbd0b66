/** A question fits two lines of a slide. */
export const asks = {
  count: 'How many stones are in your row?',
  groups: 'How many stones are on the board?',
  share: 'Share {total} stones equally among the pits. How many go in each?',
  landing: 'Sow {pit}. Where does the last stone fall?',
  lap: '{pit} has {count} stones. Where does the last one fall?',
  needs: 'How many stones does {pit} need for an extra turn?',
  extra: 'Which pit gives you an extra turn?',
  again: 'Sow {pit}. Do you go again? Why?',
  pattern: 'Each of your pits gives an extra turn. What is the pattern, and why?',
  capture: 'Sow {pit}. How many stones will your store have?',
  isCapture: 'Sow {pit}. Is it a capture? Why?',
  sweep: 'Sow {pit}, and the game ends. What is their score?',
  toWin: '{count} stones win. How many more do you need?',
  total: 'There are {total} stones. Without counting, how many are in the pits?',
  enough: 'How many stones make you sure to win this game? Why?',
  more: 'How many more games did “{one}” win than “{other}”?',
  games: 'How many games were played in all?',
  draw: 'Does going first win more often? Graph our games.',
  map: 'Kalah has cousins. Where are they played?',
  owareLanding: 'In Oware, sow {pit}. Where does the last stone fall?',
  owareLap: 'In Oware, {pit} has {count} stones. Where does the last one fall?',
  owareCapture: 'In Oware, sow {pit}. How many stones do you capture?',
  byPattern: 'How many stones does {pit} need for an extra turn? Explain with the pattern.',
} as const;

export const givens = {
  lap: 'One lap is {count}.',
  store: 'Your store is place {place}.',
} as const;

export const answers = {
  stones: { one: '{count} stone', other: '{count} stones' },
  games: { one: '{count} game', other: '{count} games' },
  each: '{count} in each pit',
  again: 'Yes: it ends in your store',
  notAgain: 'No: it ends in {place}',
  pattern: 'A pit’s number and its stones make {place}, since the store is place {place}',
  capture: 'Yes: {pit} is yours, empty, and faces stones',
  occupied: 'No: {pit} is not empty',
  'their-side': 'No: {pit} is not your pit',
  'nothing-facing': 'No: nothing faces {pit}',
  total: '{count}, since no stone leaves the board',
  enough: '{count}, since that leaves them {rest} at most',
  draw: 'Each bar matches the class’s tally, and the reason compares two bars',
} as const;

/** What a student may say, and what the teacher asks next. */
export const replies = {
  howCounted: 'Where did you say “one”? Can you write that with a plus sign?',
  firstStone: 'Lift all the stones. Where does the first one go?',
  clockwise: 'A pit the other way round',
  whichWay: 'Where is your store? Which way takes you toward it?',
  oneByOne: '{answer}, counted one by one',
  lapMore: 'Where would {count} stones end? What does the remainder tell you?',
  bothStores: 'Which store did you count? How many hollows are in a lap?',
  emptiedPit: 'Did your store get a stone? Did the pit that you emptied?',
  nextPit: 'And {pit}? How do you know, without counting?',
  storeToo: 'Try it. Does the store need a stone too?',
  goesDown: 'It goes down by one',
  whyDown: 'Why does the next pit need one fewer?',
  makes: 'They make {place}',
  whyMakes: 'Why {place}? What if a row had ten pits?',
  orMore: 'You need that many or more',
  oneMore: 'Add one stone. Where does the last one fall now?',
  otherOrder: 'Which two numbers did you add first? Would another order work?',
  lastStoneToo: 'What happens to the stone that made the capture?',
  alreadyStored: 'What was in the store already?',
  whoWins: 'Who wins, and by how many?',
  leftovers: 'Where do the stones in their row go?',
  dealt: '{count}, dealt out one by one',
  oneRound: 'How many stones does one round use? Can you write that with × or ÷?',
  howManyPits: 'How many pits does the whole board have?',
  uneven: 'It does not come out even',
  storesEmpty: 'Did you count the stores? Do they start with stones?',
  alwaysTotal: 'Why do the two scores always make {total}?',
  half: 'If you have {count}, how many can they have?',
  depends: 'It depends on their moves',
  mostLeft: 'You have {count}. What is the most that they can get?',
  firstWins: 'The tallest bar always wins',
  everyTime: 'Every time? How many more games did it win?',
  luck: 'It is just luck',
  moreGames: 'Would more games tell us? Compare the computer’s graph.',
  betterPlayer: 'The better player wins',
  fairTest: 'Why did we take turns to go first?',
  shorterLap: 'Why is a lap {count} here, and longer in Kalah?',
  kalahLap: 'That is Kalah’s lap. Which hollows does Oware skip?',
  skipEmptied: 'Does the pit that you emptied get a stone?',
  goBack: 'Look at the pit before it. How many does it have?',
  sownToo: 'Did you count the stones that you sowed?',
} as const;

export const shown = {
  sow: 'Empty a pit. Drop one by one to the right, but skip their store.',
  'extra-turn': 'Last stone in your store? Go again.',
  capture: 'End in an empty pit of yours: store that stone and those facing it.',
  end: 'An empty row ends the game. Store your leftovers. The fuller store wins.',
  'oware-sow': 'This is Oware. Skip both stores, and the pit that you emptied.',
  'oware-capture': 'End on 2 or 3 in their row: take them. Go back while pits hold 2 or 3.',
} as const;

export const gameRules = {
  sow: 'Take turns to sow a pit of yours.',
  point: 'First point to where it will end.',
  again: 'End in your store? Go again.',
  capture: 'Add up a capture aloud.',
  race: 'The first to store {count} stones wins.',
  sweep: 'Empty row, or time up? Each store your own row.',
  check: 'Check that the scores make {total}.',
  report: 'Note who won: first, second, or a tie.',
  noStores: 'This is Oware: never sow into a store.',
  twosAndThrees: 'End on 2 or 3 in their row? Take them.',
  feed: 'Their row is empty? Sow into it.',
  fill: 'Put {stones} stones in each pit.',
  takeTurns: 'Take turns to go first.',
  fuller: 'The fuller store wins.',
} as const;

export const stations = {
  tablets: 'Tablets',
  boards: 'Boards',
  paper: 'Paper',
  inPairs: 'Scan the code. Take turns to tap.',
  alone: 'Take the rules check alone. No tablet free? Use paper.',
  sheet: 'Do your sheet. Check with a drawing or a board.',
  check: 'Take the rules check alone. It is fine to leave a blank.',
} as const;

export const steps = {
  opener: 'Opener',
  sow: 'Sowing',
  'extra-turn': 'Extra turn',
  capture: 'Capture',
  end: 'The end',
  problem: 'Problem',
  assignment: 'Assignment',
  check: 'Rules check',
  game: 'Game',
  stations: 'Stations',
  sheet: 'Sheet',
  exit: 'Exit question',
  'oware-sow': 'Sowing in Oware',
  'oware-capture': 'Capture in Oware',
} as const;

/** What the teacher does at each step. */
export const notes = {
  setUp: 'Pairs fill their boards to match. Each player owns the near row and the store on their right.',
  opener: 'Partners agree on an answer. Hear two, then show it.',
  problem: 'Students write an equation, a drawing or a reason, then compare.',
  tally:
    'Tally each pair’s games on the slide: one each, for K to 2. Students draw the graph on their sheets. Then show the computer’s.',
  assignment: 'Open the code on each tablet: {title}.',
  homework: 'For later, or for home: {title}.',
  game: 'Read the rules together. Pairs play; before stations, one pair just shows a turn.',
  stations: 'Three groups rotate. Stop each round with a minute left, to count stores, scan result cards and move.',
  sheet: 'Students finish the sheet.',
  check: 'Hand out form B. Later, tick the results into your class.',
  exit: 'Collect the tickets before you show it.',
  map: 'Find each place. Ask who has played such a game at home. Nobody knows where they began; Kalah was made in 1940.',
  rotate: 'Three groups rotate. Stop each round with a minute left, to count stores and move.',
  sow: 'Show it, and pairs copy. Start in the next hollow, and go counterclockwise. Your own store gets a stone.',
  'extra-turn': 'Show it, and pairs copy. Passing the store is not enough.',
  capture: 'Show it, and pairs copy. The facing pit must have stones. The turn then ends.',
  end: 'Show it. Either empty row ends the game, and leftovers go to their row’s owner.',
  'oware-sow': 'Show it, and pairs copy. There are no extra turns.',
  'oware-capture':
    'Show it. Stop at any other count, or at the end of their row. A capture of all their stones takes none.',
} as const;

export const materials = {
  boards: 'For each pair: 48 beans, and a paper board or an egg carton with two bowls.',
  sheets: 'For each student: the sheet and an exit ticket.',
  ticket: 'For each student: scrap paper and an exit ticket.',
  checks: 'Rules check B for each student.',
  someChecks: 'Rules check B on paper, for those left without a tablet.',
  tablets: 'About six tablets, and the three station cards.',
} as const;

export const misconceptions = {
  samePit: 'The first stone goes back in the emptied pit. Have them say “one” at the next pit.',
  clockwise: 'Stones go clockwise, or into both stores. Start toward your own store: “mine, yes; yours, no.”',
  passing: 'Passing the store earns an extra turn. Only the last stone counts.',
  sowingOn: 'Landing on stones means sowing on. Some phone games play that way. Here the turn ends.',
  anyEmpty: 'Any empty pit captures. It must be yours, and face stones.',
} as const;

export const standards = {
  'K.CC.B.5': 'Count to answer “how many?”: the stones in a row.',
  '1.OA.C.5': 'Relate counting on to addition: a pit’s number plus its stones.',
  '1.OA.D.8': 'Find the missing number in an equation: the stones that a pit needs.',
  '2.OA.A.1': 'Solve one- and two-step problems within 100: adding to a store.',
  '2.MD.D.10': 'Draw a bar graph with a scale of one, and compare its bars.',
  '3.OA.A.1': 'Read a product as equal groups: pits of stones.',
  '3.OA.A.2': 'Read a quotient as an equal share: stones among pits.',
  '3.OA.D.8': 'Solve two-step problems: the total, its half, and one more.',
  '3.OA.D.9': 'Find an arithmetic pattern and explain it: pit plus stones.',
  '3.MD.B.3': 'Draw a scaled bar graph, and answer “how many more?” from one.',
  '4.OA.A.3': 'Interpret a remainder: the stones left after whole laps.',
} as const;

/** Each plan’s objective for K to 2. */
export const youngAims = {
  'period-1': 'Sow a pit, and count on to find where its last stone falls.',
  'period-2': 'Find the missing number of stones that takes a pit to the store.',
  'period-3': 'Make a capture, and add it to the store in two steps.',
  'period-4': 'End a game, and add the leftovers to find the score.',
  'period-5': 'Graph who wins the class’s games, and compare the bars.',
  '20-minutes': 'Sow, and find the stones that earn an extra turn. Captures are left out.',
  '45-minutes': 'Learn all the rules, and add up a capture.',
  'period-6': 'Find the mancala games on a map, and add up a chain of captures in Oware.',
} as const;

/** And for 3 to 5. */
export const olderAims = {
  'period-1': 'See the board as equal groups, share other totals, and sow a pit.',
  'period-2': 'Find the pattern in the pits that give an extra turn, and explain it.',
  'period-3': 'Make a capture, and use remainders to predict a long move.',
  'period-4': 'Explain why more than half wins, and why the scores always add up.',
  'period-5': 'Test whether going first wins, with a scaled bar graph.',
  '20-minutes': 'Sow, and explain which pits earn an extra turn. Captures are left out.',
  '45-minutes': 'Learn all the rules, and explain how many stones are enough.',
  'period-6': 'Find the mancala games on a map, and compare Oware’s lap with Kalah’s.',
} as const;

export const easier = {
  'period-1': 'Move real stones or draw them, and count aloud.',
  'period-2': 'Put a card under each pit with the stones that it needs.',
  'period-3': 'Build each board, sow it, and count the result.',
  'period-4': 'Line up both stores in rows of ten, and compare.',
  'period-5': 'Stack one cube for each game before drawing.',
  '20-minutes': 'Use 3 beans a pit, and count each drop aloud.',
  '45-minutes': 'Use 3 beans a pit, and leave captures out of the first game.',
  'period-6': 'Cover both stores while sowing, and take only the last pit.',
} as const;

/** The words in brackets are a link. */
export const harder = {
  'period-1': 'Predict without touching, then try [a lap of the board].',
  'period-2': 'Find [three extra turns in a row]. Why does the order matter?',
  'period-3': 'Find [the opponent’s threat], and stop it.',
  'period-4': 'Learn to [keep stones for the sweep].',
  'period-5': 'Run [a tournament], and graph its games too.',
  '20-minutes': 'Find [three extra turns in a row]. Why does the order matter?',
  '45-minutes': 'Read [the strategy lesson].',
  'period-6': 'Play [a whole game of Oware].',
} as const;

/** For a list of the plans, where no band is chosen yet. */
export const summaries = {
  'period-1': 'Counting on, or equal groups.',
  'period-2': 'Missing numbers, or a pattern.',
  'period-3': 'Two-step sums, or remainders.',
  'period-4': 'Adding up, or why half and one is enough.',
  'period-5': 'A class experiment, and its bar graph.',
  '20-minutes': 'Sowing and extra turns, with a race.',
  '45-minutes': 'All the rules, and a whole game.',
  'period-6': 'Optional: a world map, and Oware.',
} as const;
