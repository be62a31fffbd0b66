export const questionsPage = {
  title: 'Rule questions',
  description:
    'Quick answers to mancala rule disputes: empty captures, leftovers, extra turns and more, each on a board.',
  intro: 'Answers under the standard rules.',
  otherwise: 'Who says otherwise?',
  agreed: 'Every set of rules on this site agrees.',
  houseRule: 'A house rule.',
  inPresets: 'Part of the {presets} rules.',
  notHere: 'Not here? Copy your whole board.',
  usually: 'The standard rules differ. {verdict}',
  underStandard: 'Under the standard rules:',
  standardRule: 'The standard rule.',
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
  capture: 'You capture: your last stone and the facing stones go into your store. Your turn is over.',
  'lone-capture': 'You capture your one stone, and your turn is over.',
  'nothing-facing': 'You capture nothing: your stone stays, and your turn is over.',
  'their-side': 'You capture nothing: your stone stays on their side, and your turn is over.',
  'captures-off': 'Your stone stays and your turn is over: these rules have no captures.',
  occupied: 'You capture nothing, and your turn is over.',
  'sow-on': 'You pick up all the stones in that pit and sow on.',
  'play-on': 'Play goes on, because the player to move has stones.',
  'over-owner': 'The game is over, and the player who still has stones puts them in their own store.',
  'over-emptier': 'The game is over, and whoever ran out takes the stones that are left.',
  'over-uncounted': 'The game is over, and the stones left in the pits do not count.',
  'only-theirs': 'You capture the facing stones. Your own stone stays, and your turn is over.',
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

/** Each stands alone, and stays true under any other question. */
export const verdicts = {
  'empty-capture': 'A last stone that faces an empty pit captures nothing, and stays where it fell.',
  'capturing-stone': 'In a capture, your own stone goes to your store with the facing stones.',
  'move-after-capture': 'A capture ends your turn.',
  'capture-their-side': 'A last stone on their side never captures.',
  'must-capture': 'You never have to choose a move that captures. If you do choose one, you must take the stones.',
  'keep-sowing': 'Landing in a pit with stones ends your turn.',
  'thirteen-stones': 'A full lap sows into the pit that it started from, too.',
  'extra-turn-limit': 'You move again every time your last stone lands in your store.',
  leftovers: 'At the end, the player who still has stones puts them in their own store.',
  'game-over': 'The game ends when either row is empty, and equal stores tie.',
  'stop-at-half': 'With {enough} of the {total} stones in your store you have won, and may stop.',
  setup: 'Start with {stones} in each pit, {total} in all, and agree who goes first.',
  'first-player': 'With standard rules and perfect play, the first player wins by {margin} stones.',
  'counting-and-undo': 'Agree before you start whether you may count stones or take a move back.',
  'their-stones': 'You may only pick up stones from your own row.',
  'store-is-safe': 'A stone in a store stays there for the rest of the game.',
  'is-it-kalah':
    'This mancala is called Kalah: each player has six pits and a store. Sungka, Oware and Mangala are other games.',
  direction: 'Sow counterclockwise, to the right along your row. Sow into your store, and skip their store.',
  'whose-side': 'The row nearest you is yours, and so is the store on your right.',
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
  'direction mirror': 'Sow clockwise, to the left along your row. Sow into your store, and skip their store.',
  'whose-side mirror': 'The row nearest you is yours, and so is the store on your left.',
} as const;

/** What follows each verdict, under the standard rules. A link is written `[words](/route/)`. */
export const questionDetails = {
  'empty-capture':
    'A capture needs stones in the facing pit. Some leaflets do not say so, and many people put the lone stone in their store. Agree on it before you start. [Learn to capture](/learn/capture/#near-misses).',
  'capturing-stone':
    'Both pits end up empty: yours and the one it faces. [Learn to capture](/learn/capture/#how-to-capture).',
  'move-after-capture':
    'Stones go into your store, so it can feel like an extra turn. But your last stone fell in a pit. Only a last stone that falls in your store earns another move. [Practice it](/learn/capture/#no-extra-turn).',
  'capture-their-side':
    'A last stone on their side just stays there, even in an empty pit. You may sow all the way around and capture back on your own side. Some rule sheets let you [capture in either row](/learn/variants/#either-side). In Oware and Mangala you do capture on their side, but those are [other games](#is-it-kalah).',
  'must-capture':
    'Once your last stone has landed, you cannot turn the capture down. [Learn to capture](/learn/capture/#how-to-capture).',
  'keep-sowing':
    'You pick up stones only once in a move. If you learned on a phone, you may know Avalanche. There you pick up the pit you landed in and sow on. [Try Avalanche](/learn/variants/#avalanche).',
  direction:
    'Start in the hollow after the pit you emptied, and go back along their row after your store. It is the same for both players, each from their own seat. [Learn to sow](/learn/one-turn/). Is your store on your left? Then sow clockwise: it is [the same game in a mirror](/rules/?question=mirror).',
  'thirteen-stones':
    'You skip only their store. With exactly 13, your last stone falls in the pit you just emptied. So it captures, if your rules have captures. With more, go on past it. [Try a full lap](/learn/capture/#full-lap).',
  'extra-turn-limit':
    'Passing your store is not enough. It must be the last stone. Only the end of the game can take away an extra turn. [Make a chain](/learn/extra-turn/#chains). A few tables play with [no extra turns](/learn/variants/#no-extra-turns).',
  leftovers:
    'When one row is empty, the other player sweeps their own row into their own store. Sweep first, then count: the fuller store wins. Some families give the leftovers to whoever went out, and some leave them out. That can change the winner. [Learn the sweep](/learn/endgame/#sweep).',
  'game-over':
    'It does not matter whose turn is next, or if an extra turn was due. Sweep the leftovers, then count. Some people play on until the player to move has no stones, so an empty row can be filled again. [See both endings](/learn/variants/#endings).',
  'stop-at-half':
    'Stones never leave a store, so one that holds more than half has won. Many rule sheets stop there. Play on if you want the final score. A game on this site offers to end at that point. [See why](/learn/endgame/#twenty-five).',
  setup:
    'Colors do not matter: a stone belongs to the pit it is in. The stores start empty. A box may hold extra stones, so count them out. Any number from 1 to 12 a pit works, and so does a shuffled start, dealt the same way to both rows. Toss a coin to start, then take turns going first. [Set up a board](/learn/setup/).',
  'first-player':
    'But nobody plays perfectly, and a poor first turn throws the lead away. To be fair, play two games and take turns to start. Or use the [pie rule](/learn/variants/#pie-rule), which lets the second player swap sides. [See every first turn](/learn/strategy/#openings).',
  'counting-and-undo':
    'The rules do not say. Counting is how you plan. For beginners, we suggest this: count any pit, and count out loud as you sow. You may redo a move until the other player has moved.',
  'their-stones':
    'You sow into their pits as you pass, but a move always starts in one of your six. A stone that you drop in their row is theirs to move, whatever its color. [Learn to take a turn](/learn/one-turn/).',
  'store-is-safe':
    'Nobody may sow from a store or capture from it. A capture takes stones only from two pits that face each other. [Learn to capture](/learn/capture/#how-to-capture).',
  'whose-side':
    'Put the board between you, with a long side facing each player. On this site your row is the bottom one. [Set up a board](/learn/setup/).',
  'is-it-kalah':
    '“Mancala” names many games, and a box with that word on it usually means Kalah. In Oware you never sow into a store. In Mangala the first stone stays in its own pit. Congkak and Sungka have seven pits a side, Togyzkumalak has nine, and Bao and Omweso have four rows. [Meet the family, and find your game](/family/). If it is Kalah, [find out which rules you play](/rules/).',
} as const;
