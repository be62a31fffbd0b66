export const questionsPage = {
  title: 'Rule questions',
  description:
    'Quick answers to mancala rule disputes: empty captures, leftovers, extra turns and more, each on a board.',
  intro: 'Tap one for the standard rule.',
  index: 'All questions',
  otherwise: 'Who says otherwise?',
  agreed: 'Every set of rules on this site agrees.',
  houseRule: 'A house rule.',
  inPresets: 'Part of the {presets} rules.',
  notHere: 'Is yours not here? Copy your board into the referee.',
} as const;

/** These three sections have a message for each question. First, its few words in the index. */
export const questionTopics = {
  'empty-capture': 'Facing pit is empty',
  leftovers: 'Leftover stones',
  'keep-sowing': 'Landing on stones',
  'move-after-capture': 'After a capture',
  'capturing-stone': 'My stone goes too?',
  'capture-their-side': 'Capture on their side',
  'must-capture': 'Must I capture?',
  direction: 'Which way? Which store?',
  'extra-turn-limit': 'Extra turn limit',
  'thirteen-stones': '13 or more stones',
  'game-over': 'The end, and ties',
  setup: 'Stones, colors, who starts',
  'counting-and-undo': 'Counting, taking back',
  'first-player': 'Is going first unfair?',
  'is-it-kalah': 'Is my game Kalah?',
} as const;

export const questionTitles = {
  'empty-capture': 'Can I capture when the facing pit is empty?',
  leftovers: 'Who gets the leftovers, and do I win by going out?',
  'keep-sowing': 'Do I keep sowing when I land on stones?',
  'move-after-capture': 'Do I move again after a capture?',
  'capturing-stone': 'When I capture, does my own stone go too?',
  'capture-their-side': 'Can I capture on their side?',
  'must-capture': 'Must I capture?',
  direction: 'Which way, and which store?',
  'extra-turn-limit': 'Is there a limit on extra turns?',
  'thirteen-stones': 'What about 13 or more stones?',
  'game-over': 'When exactly is it over, and can it be a draw?',
  setup: 'How many stones, do colors matter, and who starts?',
  'counting-and-undo': 'May I count, or take a move back?',
  'first-player': 'Is going first unfair?',
  'is-it-kalah': 'Is my game Kalah at all?',
} as const;

export const verdicts = {
  'empty-capture': 'No. Your stone stays where it fell.',
  leftovers: 'Each player keeps the stones left in their own row. Going out does not win: the fuller store does.',
  'keep-sowing': 'No. Your turn is over.',
  'move-after-capture': 'No. A capture ends your turn.',
  'capturing-stone': 'Yes. It goes to your store with the stones it captured.',
  'capture-their-side': 'No. Your last stone must fall in an empty pit on your own side.',
  'must-capture': 'You may pick any pit. But if your last stone lands for a capture, you must take it.',
  direction: 'Counterclockwise. Your store is on your right. Sow into it, and skip theirs.',
  'extra-turn-limit': 'No. You go again every time your last stone falls in your store.',
  'thirteen-stones': 'Keep going around, and sow into the pit you started from too.',
  'game-over': 'It is over as soon as either row is empty. Yes, equal stores are a tie.',
  setup: '{stones} in each pit, {total} in all. Colors do not matter. Agree who starts.',
  'counting-and-undo': 'That is for you both to agree. The rules do not say.',
  'first-player': 'Yes. With perfect play, the first player wins by {margin}.',
  'is-it-kalah': 'Most likely, if you have six pits a side and you sow into your own store.',
} as const;
