import type { QuestionId } from '../questions';

/** Ways that people ask each question, for the search. A bar ends each. */
export const en: Record<QuestionId, string> = {
  'empty-capture':
    'Does my last stone capture when the facing pit is empty? | I landed in my empty hole and there is nothing across from it | both pits are empty, do I keep my one stone | capture with no stones on the opposite side | does a lone stone go in my store or stay | empty capture | steal when their pit has zero | nothing to capture, none opposite | empty against empty | does the opposite pit need at least one stone',
  'capturing-stone':
    'When I capture do I take my own stone too? | do I get both pits or just theirs | does the stone that landed stay or go to my store with the captured ones | which stones do I take in a capture | how does capturing work | is my last stone included when I steal | what happens to the capturing stone | does mine go in the store with them, plus the one I dropped | is the landing stone left behind in a capture | capture both or only theirs',
  'move-after-capture':
    'Do I go again after a capture? | does stealing give an extra turn | whose turn is it after capturing | is my turn over once I capture | he captured and wants to play again | I took their stones, is it still my turn | capture then another move | does a capture end my turn',
  'capture-their-side':
    'My last stone landed in an empty pit on my opponent’s side | can I capture from their row | does it count if the empty hole is on the other side | do captures only work on my own side | can I steal on both sides | my opponent landed in my empty pit and took stones | does the empty pit have to be mine | I landed in their empty pit, do I get anything | capture on the opponent’s side',
  'must-capture':
    'Is capturing required? | do I have to capture if I can | are captures optional or mandatory | am I forced to steal | can I choose not to take the stones | I missed a capture or forgot to take it | may I refuse or skip a capture | I don’t want to capture, can I leave the stones there | pass on a capture, decline it | compulsory capture, must I',
  'keep-sowing':
    'My last stone landed in a pit that already has stones | do I pick them up and keep going | do I continue until I land in an empty pit | avalanche or relay mode | the phone game GamePigeon keeps going | what happens if I end in a full, occupied hole | my last stone joins others, stop or continue | the turn goes on forever, taking up each pit it lands in | chain or multiple laps from an occupied pit that is not empty | keep going or stop',
  direction:
    'Which direction do you move? | clockwise or counterclockwise, anticlockwise | do I go left or right | do I put a stone in my opponent’s store | do you skip the other player’s store | do I drop one in my own store when I pass it | can I go backwards | do I drop stones in their pits too | how do you sow | which way do we go around | passing my store, does it get a stone | can you switch or change direction each turn | do we both go the same way | do both stores get one',
  'thirteen-stones':
    'I have enough stones to go all the way around the board | do I skip the pit I started from | a full lap or loop back to the starting hole | a pit with thirteen, 12, 14, 15 or a lot of stones | too many stones in one pit, is there a maximum | do I drop one in the pit I just emptied | going around twice with a huge handful | so many stones that they wrap back to the same original pit | 16 or 20 stones, second lap',
  'extra-turn-limit':
    'Do I go again if my last stone lands in my store? | can he go again | when do you get a free turn | how many extra turns in a row | can you go twice or three times | she keeps getting another turn | is there a maximum chain of bonus moves | I ended in my store | my last stone landed in my store, what do I get | only one extra turn, or unlimited | 4 times in a row, consecutive turns',
  leftovers:
    'Who gets the remaining stones at the end? | what happens to the stones left on the board | does the player who goes out first take the rest | I cleared my side first, do I win or get theirs | do stones still on my side count for my score | the final sweep | the game finished and my opponent put their whole row in their store | my opponent is out and stones are stuck on my side, whose are they | do we ignore the stones that never reached a store | leftovers when the game is over',
  'game-over':
    'What happens when one side is empty? | I ran out of stones | when does the game end or finish | I have no moves left and cannot play, do I pass | do we keep playing if a row is cleared | we both have 24, is it a draw or is there a tiebreak | same score, who wins | do both sides have to be empty | my opponent emptied all six pits, does that end it | is the game over | one player has no stones | how does the game end | tie game, equal stores',
  'stop-at-half':
    'How many stones do I need to win? | can we stop at 25 | I already have more than half | can we end the game early | does a majority win right away | do we have to finish if they cannot catch up | how do you win, what score is enough | the winning number where you cannot lose anymore | I have 25 or 26 in my store, have I won already | mercy rule, quit early',
  setup:
    'How do you set up the board? | how many stones go in each pit at the start | is it 3, 4 or 6 per hole | how many stones in total, 48 | who goes first, how do we decide | do the colors or colours matter | do the stores start empty | we have missing or spare pieces | random shuffled start | we just opened the box, where do the stones go | starting position and layout | who starts, the youngest or a coin toss',
  'first-player':
    'Does the first player always win? | is there an advantage to going first | is it better to go first or second | how to make it fair | best opening move or strategy | the pie or swap rule | whoever starts wins | is the game solved | is it rigged for player one | does starting give an edge | does it matter who starts | the second player always loses, unfair',
  'counting-and-undo':
    'Can I count the stones in a pit before I move? | is counting cheating | I miscounted | can I undo or take back a move | I touched or picked up the stones and changed my mind | I made a mistake and dropped one in the wrong pit | can I put them back and redo | am I allowed to ask or check how many are in a pit | I dropped two in one pit by accident | takebacks and do-overs | touch move | fix a miscount | count my opponent’s stones, peek',
  'is-it-kalah':
    'Is mancala the same as Kalah? | sungka or congkak | oware, awari, awale or ayo | mangala | bao or omweso | togyzkumalak | my board has seven, 7 or nine pits a side, or four rows | our board has no stores | a different version from another country | which game is this | other kinds, types or variants of mancala | our rules are different, from Africa or the Philippines | what is Kalah, what is this game called',
  'their-stones':
    'Can I move my opponent’s stones? | may I pick up from their side | can I start my turn from the other player’s pit | which pits can I play from | do I have to choose from my own row | he took stones from my side to move | my stones landed on their side, are they still mine | can I use the far row for my turn | my opponent wants to start a move with one of my pits | can I play from either side, from any pit',
  'store-is-safe':
    'Can stones be taken out of a store? | can my opponent steal from my store | are the stones in my store safe for good | can I play or move the stones from my store | can a store be captured | do they stay there or come back into play | sowing out of the store | can I lose stones that I have already won | do stones ever leave a store, are they locked or protected | remove stones from the store',
  'whose-side':
    'Which store is mine? | which side or row is mine | is my store on the left or the right | whose pits are whose | where do we sit and which way does the board face | which end belongs to me | the near row or the far one | which big pit do I own | are my pits the ones closest to me | whose store is whose | is the left end mine or theirs | where do I collect my points | how is the board divided',
};
