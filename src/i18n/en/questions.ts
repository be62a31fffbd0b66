export const questionsPage = {
  title: 'Rule questions',
  description:
    'Quick answers to mancala rule disputes: empty captures, leftovers, extra turns and more, each on a board.',
  intro: 'Answers under the standard rules.',
  search: 'Search the questions',
  examples: 'Search: steal, again, tie…',
  otherwise: 'Who says otherwise?',
  agreed: 'Every set of rules on this site agrees.',
  houseRule: 'A house rule.',
  inPresets: 'Part of the {presets} rules.',
  notHere: 'Not here? Copy your board into the referee.',
} as const;

export const questionSearch = {
  found: { one: '{count} question', other: '{count} questions' },
  none: 'No question has those words.',
  /** Words that are not searched for. */
  common:
    'a an and are at be can do does get go happens how i if in is it me my of on or rule the to we what when who with you your',
  /** Groups of words that mean the same, between commas. */
  synonyms:
    'capture capturing steal stole eat rob grab, stone marble bead seed gem pebble piece bean, pit hole cup pocket hollow, store bank goal home mancala, again extra free bonus another, tie tied draw even equal',
} as const;

/** These three sections have a message for each question. A title and a verdict each fit one line of a phone. */
export const questionTitles = {
  'empty-capture': 'Capture if the facing pit is empty?',
  'capturing-stone': 'Does my capturing stone go too?',
  'move-after-capture': 'Do I move again after a capture?',
  'capture-their-side': 'Can I capture on their side?',
  'must-capture': 'Must I capture?',
  'keep-sowing': 'Keep sowing if I land on stones?',
  direction: 'Which way, and which store?',
  'thirteen-stones': 'What about 13 or more stones?',
  'extra-turn-limit': 'Is there a limit on extra turns?',
  leftovers: 'Who gets the leftover stones?',
  'game-over': 'When is it over? Can it be a tie?',
  'stop-at-half': 'Can we stop at {enough}?',
  setup: 'How many stones? Who starts?',
  'first-player': 'Is going first unfair?',
  'counting-and-undo': 'May I count, or take a move back?',
  'is-it-kalah': 'Is my game Kalah at all?',
} as const;

export const verdicts = {
  'empty-capture': 'No. Your stone stays where it fell.',
  'capturing-stone': 'Yes, to your store with the others.',
  'move-after-capture': 'No. A capture ends your turn.',
  'capture-their-side': 'No. Only in an empty pit of your own.',
  'must-capture': 'Pick any pit. If it captures, you must take it.',
  'keep-sowing': 'No. Your turn is over.',
  direction: 'Counterclockwise. Sow into yours, skip theirs.',
  'thirteen-stones': 'Go on around, into your starting pit too.',
  'extra-turn-limit': 'No. Go again each time you end in your store.',
  leftovers: 'The row’s owner. Going out does not win.',
  'game-over': 'When either row is empty. Equal stores tie.',
  'stop-at-half': 'Yes. Over half the stones cannot be caught.',
  setup: '{stones} a pit, {total} in all. Agree who starts.',
  'first-player': 'Yes. With perfect play, it wins by {margin}.',
  'counting-and-undo': 'That is for you both to agree.',
  'is-it-kalah': 'Likely, if you sow into your own store.',
} as const;

/** More words that find it. */
export const questionWords = {
  'empty-capture': 'opposite across nothing zero lone',
  'capturing-stone': 'both own last',
  'move-after-capture': '',
  'capture-their-side': 'opponent other either row',
  'must-capture': 'forced optional have choose',
  'keep-sowing': 'avalanche relay continue going pick up full phone pigeon',
  direction: 'direction backwards clockwise anticlockwise left right mirror opponent',
  'thirteen-stones': 'thirteen twelve 12 lap loop circle many skip',
  'extra-turn-limit': 'twice chain many times',
  leftovers: 'remaining rest left sweep end first empty score winner',
  'game-over': 'end finish cannot move out win winner score',
  'stop-at-half': 'majority early end win winner enough score',
  setup: 'set up setup begin first colors colours random shuffled board',
  'first-player': 'advantage fair start second swap pie best strategy',
  'counting-and-undo': 'undo touch cheat mistake redo',
  'is-it-kalah': 'different other oware awari mangala congkak sungka bao togyzkumalak seven nine',
} as const;
