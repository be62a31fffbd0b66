export const guide = {
  pageTitle: 'How to play mancala: the rules, with pictures',
  description:
    'The rules of mancala (Kalah): setting up, sowing, extra turns, captures and who wins. Watch or try each one on a board, or print them on one page.',
  contents: 'Contents',
  before: 'Before',
  after: 'After',
  tryIt: 'Try it',
  watch: 'Watch',
  stopTrying: 'Back to the pictures',
  lesson: 'Lesson: {title}',
  puzzle:
    'Now find one yourself. This is the capture puzzle. Its pits have labels, such as A1, so that the hints can name them.',
  answer: 'Show the answer',
  printCard: 'Print the card',
  printAll: 'Print in full',
  questions: 'Open the rule questions',
  referee: 'Check your own board',
  start: 'Start here',
} as const;

export const guideSections = {
  summary: 'The short answer',
  setup: 'Set up',
  sow: 'Take a turn',
  landing: 'Where the last stone lands',
  'extra-turn': 'The extra turn',
  capture: 'Capturing',
  end: 'How it ends',
  agree: 'Agree on two rules',
  'first-game': 'Your first game',
  'young-child': 'With a young child',
  'no-board': 'No board?',
  'at-the-table': 'Start a real game',
} as const;

export const whoseRules = {
  usual: 'Standard rules.',
  differ: 'Do you play it differently?',
  mine: 'Showing your saved rules.',
  linked: 'Showing the rules in this link.',
  change: 'Change',
  standard: 'Show standard rules',
  badLink: '{cause} These are the standard rules.',
  mark: 'House rule: {changes}',
} as const;

/** In place of prose that a house rule makes untrue, where the card has no sentence for it. */
export const houseWords = {
  landing: 'Only the last stone of your handful decides what happens next. Here is each kind of place it can land in.',
  'first-game':
    'Before each move, count ahead to see where your last stone will land. Then do the same for your opponent’s pits.',
} as const;

/** `[words](place)` lights up a place on the board. */
export const examples = {
  sow: 'Here you pick up [{count} stones](from). One drops into [your store](store) on the way, and the last one lands in [your opponent’s row](last).',
  relay:
    'Here you pick up [{count} stones](from). The last one lands on [other stones](relay), so you pick them all up and sow on.',
  store: {
    one: 'Here you sow [{count} stone](from), just enough to end in [your store](store).',
    other: 'Here you sow [{count} stones](from), just enough to end in [your store](store).',
  },
  facing:
    'Here you sow [{count} stones](from). The last one lands in [an empty pit](last), straight across from [{facing} stones](facing).',
  facingNothing:
    'Here you sow [{count} stones](from). The last one lands in [an empty pit](last) that faces [nothing](facing).',
  again: 'You move again.',
  gained: 'This capture adds {count} to [your store](store).',
  end: 'Here your move leaves [one row](out) empty, with [{count} stones](leftovers) still in the other.',
} as const;

/** Where a last stone can land. */
export const cases = {
  store: 'Your store',
  'mine-facing-stones': 'Your empty pit, facing stones',
  'mine-facing-nothing': 'Your empty pit, facing nothing',
  stones: 'Any pit with stones',
  theirs: 'Their empty pit',
  'theirs-facing-stones': 'Their empty pit, facing stones',
  'theirs-facing-nothing': 'Their empty pit, facing nothing',
} as const;

export const film = {
  title: 'Watch it in a minute',
  pause: 'Pause',
  resume: 'Play',
  again: 'Replay',
} as const;

export const search = {
  label: 'Ask about a rule, or anything else',
  hint: 'Ask in your own words',
  found: 'Best match: {title}',
  nothing: 'Nothing on this site matches that. Try other words, or start from one of these.',
  others: 'Or did you mean',
  read: 'Read this in the guide',
  open: 'Open this page',
  loading: 'Loading the search…',
  failed: 'The search did not load.',
} as const;

/** How the search shows each page outside the guide. */
export const pageTitles = {
  strategy: 'How to win',
  openings: 'The best first move',
  avalanche: 'Avalanche',
  family: 'The mancala family',
  oware: 'Learn Oware',
  'best-turn': 'Find the best turn',
  referee: 'The referee',
  finder: 'Which rules are we playing?',
  play: 'Play a game',
  practice: 'Practice',
  lessons: 'The lessons',
  teachers: 'For teachers',
  class: 'Class results',
  learners: 'Learners and backups',
  about: 'About Last Stone',
} as const;

export const pageSummaries = {
  strategy:
    'Go first and open with your extra turn: that is a proved win. Learn four ideas on a board, follow a whole game, and then beat our strongest opponent.',
  openings:
    'Open with your extra turn, then empty the pit beside your store. See every first turn, and the best replies.',
  avalanche:
    'In this mode of phone games, a last stone that lands on other stones picks them all up and sows on. Learn to follow it, and to find the long chains.',
  family: 'Where the games come from, how old they are, and how to tell Kalah from its cousins in Africa and Asia.',
  oware: 'The West African game on the same board. Learn its rules step by step, and then play it.',
  'best-turn': 'Copy any board, real or from a phone game, and see the best whole turn.',
  referee: 'Copy your board, play the move in doubt, and see what each set of rules says about it.',
  finder: 'Pick the pictures that match your table. You get the guide to your own rules, to save, share or print.',
  play: 'Play against eight computer opponents, a friend beside you, or a friend far away by sending links.',
  practice: 'Puzzles from a first capture to seeing two moves ahead, and a new puzzle every day.',
  lessons: 'Learn every rule step by step, on a board that you can touch. It can read each step aloud.',
  teachers:
    'Links to send a class, lesson plans with math standards, slides, worksheets, a tournament sheet, and code to embed a board in your own page.',
  class: 'Collect your students’ result codes, see who learned what, and save the scores as a spreadsheet.',
  learners: 'Give each child on a device their own progress, back it up, move it to another device, or erase it.',
  about:
    'It is free, has no accounts, adverts or tracking, and works offline after one visit. See what is stored, which browsers work, and where the facts come from.',
} as const;
