export const questionsPage = {
  title: 'Rule questions',
  description:
    'Quick answers to mancala rule disputes: empty captures, leftovers, extra turns and more, each on a board.',
  intro: 'Answers under the standard rules.',
  search: 'Search the questions',
  examples: 'Or ask in your own words',
  rest: 'Show the other questions',
  unusual: '{verdict} The standard rules differ.',
  usually: 'The rest of this answer is for the standard rules. {verdict}',
  otherwise: 'Who says otherwise?',
  agreed: 'Every set of rules on this site agrees.',
  houseRule: 'A house rule.',
  inPresets: 'Part of the {presets} rules.',
  notHere: 'Not here? Copy your whole board.',
} as const;

export const dispute = {
  where: 'Where did the last stone land?',
  facing: 'Does the facing pit hold stones?',
  whoIsNext: 'Who is due to move next?',
  again: 'Start over',
} as const;

/** What the reader says happened. */
export const landings = {
  store: 'In my store',
  mine: 'In an empty pit of mine',
  stones: 'In a pit with stones',
  theirs: 'In an empty pit of theirs',
  out: 'A row ran out of stones',
  'mine-facing-stones': 'My empty pit faces stones',
  'mine-facing-nothing': 'My empty pit faces an empty pit',
  'theirs-facing-stones': 'Their empty pit faces stones',
  'theirs-facing-nothing': 'Their empty pit faces an empty pit',
  'out-other-next': 'The player who has stones is next',
  'out-self-next': 'The player with no stones is next',
} as const;

export const disputeRulings = {
  again: 'You move again, unless the game is over.',
  store: 'Your turn is over: these rules have no extra turns.',
  capture: 'You capture your stone and the facing stones, and your turn is over.',
  'lone-capture': 'You capture your one stone, and your turn is over.',
  'nothing-facing': 'You capture nothing: your stone stays, and your turn is over.',
  'their-side': 'You capture nothing on their side, and your turn is over.',
  'captures-off': 'Your stone stays and your turn is over: these rules have no captures.',
  occupied: 'You capture nothing, and your turn is over.',
  'sow-on': 'You pick up all the stones in that pit and sow on.',
  'play-on': 'Play goes on, because the player to move has stones.',
  'over-owner': 'The game is over, and whoever still has stones keeps them.',
  'over-emptier': 'The game is over, and whoever ran out takes the stones that are left.',
  'over-uncounted': 'The game is over, and the stones left in the pits do not count.',
  'only-theirs': 'You capture the facing stones. Your own stone stays, and your turn is over.',
} as const;

export const questionSearch = {
  best: 'The three nearest questions:',
  weak: 'No question matches that well. These may help:',
  /** Words that are not searched for. */
  common:
    'a about actually an and are as at be because but can could do does did for from get got had has have he how i if im in into is it its just me mancala of ok okay on or rule rules say says she should so that the them then there they this to was we what whats when who will with would you allowed legal may',
  /** Left off the end of a word. */
  endings: 'ing ed es s e',
  /** Groups of words that mean the same, between commas. */
  synonyms:
    'capture steal stole stolen eat ate rob, stone marble bead seed gem pebble piece bean rock counter token shell, pit hole cup pocket hollow spot space slot well bowl pile, store bank goal home big large scoring base pot, again extra free bonus another repeat, tie draw tied, opponent their theirs his her hers dad mom mum brother sister friend son daughter kid child wife husband grandma, empty blank cleared clear, take took taken grab scoop pick picked, land finish, last final, start begin beginning began starter, my own mine, facing opposite across, side row half, continue carry, put drop dropped place, win won winner, around round, cannot cant',
} as const;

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
  'stop-at-half': 'How many stones win? Can we stop?',
  setup: 'How many stones? Who starts?',
  'first-player': 'Is going first unfair?',
  'counting-and-undo': 'May I count, or take a move back?',
  'their-stones': 'Can I move their stones?',
  'store-is-safe': 'Is a stone in a store safe?',
  'whose-side': 'Which side and store are mine?',
  'is-it-kalah': 'Is my game Kalah at all?',
} as const;

/** Each is a whole sentence that stays true under any other question. */
export const verdicts = {
  'empty-capture': 'A last stone that faces an empty pit captures nothing, and stays where it fell.',
  'capturing-stone': 'In a capture, your own stone goes to your store with the facing stones.',
  'move-after-capture': 'A capture ends your turn.',
  'capture-their-side': 'A last stone on their side never captures.',
  'must-capture': 'You may pick any of your pits, but if it captures, you must take the stones.',
  'keep-sowing': 'Landing in a pit with stones ends your turn.',
  direction: 'Sow along your row toward your own store and into it, and skip their store.',
  'thirteen-stones': 'A full lap sows into the pit that it started from, too.',
  'extra-turn-limit': 'You move again every time your last stone lands in your store.',
  leftovers: 'Stones left at the end go to the owner of their row.',
  'game-over': 'The game ends when either row is empty, and equal stores tie.',
  'stop-at-half': 'With {enough} of the {total} stones in your store you have won, and may stop.',
  setup: 'Start with {stones} in each pit, {total} in all, and agree who goes first.',
  'first-player': 'With standard rules and perfect play, the first player wins by {margin}.',
  'counting-and-undo': 'Counting stones and taking a move back are for you both to agree.',
  'their-stones': 'You may only pick up stones from your own row.',
  'store-is-safe': 'A stone in a store stays there for the rest of the game.',
  'whose-side': 'The row nearest you is yours, and so is the store that you sow toward, usually on your right.',
  'is-it-kalah': 'Kalah has six pits and a store a side. Sungka, Oware and Mangala are other games.',
} as const;

/** A question's verdict under a setting that changes it. */
export const otherVerdicts = {
  'capture=none': 'These rules have no captures.',
  'empty-capture capture=empty': 'A last stone in an empty pit of yours is captured, even if it faces an empty pit.',
  'capture-their-side capture=either-side': 'A last stone in an empty pit on their side captures, if it faces stones.',
  'keep-sowing sowing=relay': 'If you land in a pit with stones, you pick them all up and sow on.',
  'extra-turn-limit extra=none': 'These rules have no extra turns.',
  'leftovers leftovers=emptier': 'Stones left at the end go to the player who ran out.',
  'leftovers leftovers=uncounted': 'Stones left in the pits at the end do not count.',
  'game-over end=no-move': 'The game ends when the player to move has no stones, and equal stores tie.',
  'capturing-stone capture=only-theirs': 'A capture takes only the facing stones, and your own stone stays in its pit.',
} as const;
