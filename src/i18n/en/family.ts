export const page = {
  title: 'The mancala family',
  intro: 'Kalah is one of hundreds of sowing games. Meet six of its cousins from Africa and Asia.',
  map: 'A world map. Kalah is in the United States, Oware in West Africa and the Caribbean, Bao in East Africa, Mangala in Türkiye, Togyzkumalak in Central Asia, Pallanguzhi in South India, and Sungka in Southeast Asia.',
  board: 'A board with {rows} rows of {pits} pits',
  which: 'Which game is mine?',
  history: 'Where do they come from?',
  word: '“Mancala” comes from an Arabic word, naqala, which means “to move.”',
  age: 'Nobody knows where the games began. They are hundreds of years old at least. You may read that they are 7,000 years old, but there is no evidence for that.',
  kalah:
    'Kalah is young. William Julius Champion Jr. made it in the United States in 1940. It is much like Congkak, from Malaysia.',
} as const;

export const names = {
  kalah: 'Kalah',
  oware: 'Oware',
  sungka: 'Sungka',
  mangala: 'Mangala',
  togyzkumalak: 'Togyzkumalak',
  bao: 'Bao',
  pallanguzhi: 'Pallanguzhi',
} as const;

export const otherNames = {
  kalah: 'Often sold as “Mancala”',
  oware: 'Also Ayò, Awalé, Wari or Warri',
  sungka: 'Also Congkak, Congklak or Dakon',
  togyzkumalak: 'Also Toguz Korgool',
} as const;

export const places = {
  kalah: 'Made in the United States',
  oware: 'Ghana, Nigeria, all West Africa, and the Caribbean',
  sungka: 'The Philippines, Malaysia, Singapore, Brunei and Indonesia',
  mangala: 'Türkiye',
  togyzkumalak: 'Kazakhstan and Kyrgyzstan',
  bao: 'Tanzania, Kenya and Malawi',
  pallanguzhi: 'South India and Sri Lanka',
} as const;

export const differences = {
  kalah: 'You sow into your own store, and go again if you end there. It is the game that this site teaches.',
  oware: 'You never sow into a store. You capture by making 2 or 3 in their row.',
  sungka: 'If your last shell joins others, you lift them all and sow on. It usually goes clockwise.',
  mangala: 'Your first stone goes back into its own pit. You capture by making an even count in their row.',
  togyzkumalak: 'There are 162 stones! You capture even counts, and once a game you may claim a pit of theirs.',
  bao: 'You each have two rows, and captured seeds go back into play. You win by emptying their front row.',
  pallanguzhi: 'When your hand is empty, lift the next pit and sow on. If that is empty, capture the one beyond.',
} as const;

export const facts = {
  kalah: 'Its inventor patented a board in 1955.',
  oware: 'People who are watching may call out advice.',
  sungka: 'Both players often start at the same time.',
  mangala: 'It has been on UNESCO’s heritage list since 2020.',
  togyzkumalak: 'Each of the nine pits has its own name.',
  bao: 'Its name is Swahili for “board.”',
  pallanguzhi: 'It is played with cowrie shells or tamarind seeds.',
} as const;

export const which = {
  six: 'Two rows of six',
  seven: 'Two rows of seven',
  nine: 'Two rows of nine',
  fourRows: 'Four rows',
  howSown: 'How do you sow?',
  nextPit: 'From the next pit, and into my store. Or I don’t know yet',
  samePit: 'One stone stays in its pit',
  noStore: 'Never into a store',
  hasStores: 'Is there a big store at each end?',
  stores: 'Yes',
  noStores: 'No',
  likely: 'It is probably this game, or a close cousin:',
  kalahOnSeven: 'To play Kalah on it, leave one facing pair of pits empty, and skip them.',
} as const;

export const lesson = {
  title: 'How to play Oware',
  rule: 'Make 2 or 3 in their row, and take them.',
  cheer: 'You can play Oware!',
  setUp: 'The abapa rules. This is not Kalah. Put 4 stones in each pit. The stores only hold captures.',
  print: 'Print the rule card',
} as const;

export const stepTitles = {
  'another-game': 'Oware is another game',
  'oware-sowing': 'Never sow into a store',
  'oware-landing': 'Where does the last stone fall?',
  'twos-and-threes': 'Make 2 or 3 to capture',
  'oware-capture': 'Which pit captures?',
  'oware-chain': 'Capture the most',
  'oware-lap': 'Where does this lap end?',
  feeding: 'Feed your opponent',
  'grand-slam': 'Never take them all',
  'oware-end': 'Win the game',
} as const;

export const stepLines = {
  'another-game': 'It is Kalah’s cousin from West Africa. The board is alike, but the rules are new.',
  'oware-sowing': 'Stores only hold captures. There are no extra turns.',
  'oware-landing': 'You sow the ringed pit. Count only pits.',
  'twos-and-threes': 'If your last stone makes 2 or 3 in a pit of theirs, take them.',
  'oware-capture': 'End in their row, and make 2 or 3.',
  'oware-chain': 'Go on backward, and take each pit of 2 or 3 before it too.',
  'oware-lap': 'Going all the way round, skip the pit that you emptied.',
  feeding: 'Their row is empty, so you must reach it. If you cannot, the game ends.',
  'grand-slam': 'A capture of all their stones is a grand slam, and takes none.',
  'oware-end': '25 stones end it. Then each row goes to its owner.',
} as const;

export const cardTitles = {
  sow: 'Sow',
  capture: 'Capture',
  lap: 'A lap',
  feed: 'Feed',
  grandSlam: 'Grand slam',
  end: 'The end',
} as const;

export const card = {
  sow: 'Take turns to empty a pit of yours and sow counterclockwise, never into a store.',
  capture: 'If your last stone makes 2 or 3 in their row, take them. Go on backward while their pits hold 2 or 3.',
  lap: 'With 12 stones or more, skip the pit that you emptied.',
  feed: 'If their row is empty, you must sow into it.',
  grandSlam: 'A capture of all their stones takes none. Some tables forbid the move.',
  end: 'It ends if a store has 25, if you cannot feed, or if a position repeats. Each row goes to its owner, and the fuller store wins.',
} as const;
