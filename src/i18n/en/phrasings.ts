import type { Phrasings } from '../phrasings';

export const phrasings: Phrasings = {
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
    'Which direction do you move? | clockwise or counterclockwise, anticlockwise | do I go left or right | do I put a stone in my opponent’s store | do you skip the other player’s store | do I drop one in my own store when I pass it | can I go backwards | do I drop stones in their pits too | how do you sow | which way do we go around | passing my store, does it get a stone | can you switch or change direction each turn | do we both go the same way | do both stores get one | he drops a stone in both stores as he goes round and gives me points, don’t you jump over the other person’s',
  'thirteen-stones':
    'I have enough stones to go all the way around the board | do I skip the pit I started from | a full lap or loop back to the starting hole | a pit with thirteen, 12, 14, 15 or a lot of stones | too many stones in one pit, is there a maximum | do I drop one in the pit I just emptied | going around twice with a huge handful | so many stones that they wrap back to the same original pit | 16 or 20 stones, second lap',
  'extra-turn-limit':
    'Do I go again if my last stone lands in my store? | can he go again | when do you get a free turn | how many extra turns in a row | can you go twice or three times | she keeps getting another turn | is there a maximum chain of bonus moves | I ended in my store | my last stone landed in my store, what do I get | only one extra turn, or unlimited | 4 times in a row, consecutive turns | he put one in his store on the way past and says he goes again, or does it have to be the last one',
  leftovers:
    'Who gets the remaining stones at the end? | what happens to the stones left on the board | does the player who goes out first take the rest | I cleared my side first, do I win or get theirs | do stones still on my side count for my score | the final sweep | the game finished and my opponent put their whole row in their store | my opponent is out and stones are stuck on my side, whose are they | do we ignore the stones that never reached a store | leftovers when the game is over | at the end she added the ones still in her row to her store and said she won, can she do that',
  'game-over':
    'What happens when one side is empty? | I ran out of stones | when does the game end or finish | I have no moves left and cannot play, do I pass | do we keep playing if a row is cleared | we both have 24, is it a draw or is there a tiebreak | same score, who wins | do both sides have to be empty | my opponent emptied all six pits, does that end it | is the game over | one player has no stones | how does the game end | tie game, equal stores | I can’t move | I have nothing to move',
  'stop-at-half':
    'How many stones do I need to win? | can we stop at 25 | I already have more than half | can we end the game early | does a majority win right away | do we have to finish if they cannot catch up | how do you win, what score is enough | the winning number where you cannot lose anymore | I have 25 or 26 in my store, have I won already | mercy rule, quit early',
  setup:
    'How do you set up the board? | how many stones go in each pit at the start | is it 3, 4 or 6 per hole | how many stones in total, 48 | who goes first, how do we decide | do the colors or colours matter | do the stores start empty | we have missing or spare pieces | random shuffled start | we just opened the box, where do the stones go | starting position and layout | who starts, the youngest or a coin toss | we have 72 stones, there are too many in the box',
  'first-player':
    'Does the first player always win? | is there an advantage to going first | is it better to go first or second | how to make it fair | best opening move or strategy | the pie or swap rule | whoever starts wins | is the game solved | is it rigged for player one | does starting give an edge | does it matter who starts | the second player always loses, unfair',
  'counting-and-undo':
    'Can I count the stones in a pit before I move? | is counting cheating | I miscounted | can I undo or take back a move | I touched or picked up the stones and changed my mind | I made a mistake and dropped one in the wrong pit | can I put them back and redo | am I allowed to ask or check how many are in a pit | I dropped two in one pit by accident | takebacks and do-overs | touch move | fix a miscount | count my opponent’s stones, peek | she pokes through the piles to see how many there are, is she allowed to count them | he started a move, then put them all back to choose a different pit',
  'is-it-kalah':
    'Is mancala the same as Kalah? | sungka or congkak | oware, awari, awale or ayo | mangala | bao or omweso | togyzkumalak | my board has seven, 7 or nine pits a side, or four rows | our board has no stores | a different version from another country | which game is this | other kinds, types or variants of mancala | our rules are different, from Africa or the Philippines | what is Kalah, what is this game called | someone from another country says we play it all wrong, are we even playing the same game',
  'their-stones':
    'Can I move my opponent’s stones? | may I pick up from their side | can I start my turn from the other player’s pit | which pits can I play from | do I have to choose from my own row | he took stones from my side to move | my stones landed on their side, are they still mine | can I use the far row for my turn | my opponent wants to start a move with one of my pits | can I play from either side, from any pit',
  'store-is-safe':
    'Can stones be taken out of a store? | can my opponent steal from my store | are the stones in my store safe for good | can I play or move the stones from my store | can a store be captured | do they stay there or come back into play | sowing out of the store | can I lose stones that I have already won | do stones ever leave a store, are they locked or protected | remove stones from the store',
  'whose-side':
    'Which store is mine? | which side or row is mine | is my store on the left or the right | whose pits are whose | where do we sit and which way does the board face | which end belongs to me | the near row or the far one | which big pit do I own | are my pits the ones closest to me | whose store is whose | is the left end mine or theirs | where do I collect my points | how is the board divided',

  summary:
    'How do you play mancala? | how do I play the game | what is mancala | what is mancala about | mancala, what is it | what are the rules | explain the basic rules quickly and simply | what is the goal, aim, object or point of the game | instructions, we lost the leaflet | never played before, how does it work | short version or overview of the whole game | how many players | rules for beginners, in a nutshell | print the rules, a rule card or cheat sheet | is there a video to watch | how to play mancala | mancala rules | rules of mancala, how is it played | how does mancala work',
  landing:
    'What happens where my last stone lands? | if I land in an empty pit on my side do I capture | my son landed in his own empty hole and took my marbles | his last bead dropped in an empty cup on his side and he grabbed all of mine from across, is that a real rule | can you capture when you land on a pit with stones in it | what happens if I finish in an empty hole | when is my turn over',
  capture:
    'When do you capture? | how do you steal the other player’s marbles | how do I take their pieces | what is a capture | can you steal stones from the opposite side',
  agree:
    'Which rules should we agree on before we start? | the rule sheet in the box says something different from the website | instructions and videos disagree, which is right | why are there different rules everywhere | what do we need to decide first to avoid arguments | which rules vary between families | which rules are official | common rule differences and disagreements',
  'first-game':
    'Tips for our first game | we are about to play for the first time, any advice | what should a beginner look out for | first time playing, what should I keep in mind | a plan for a first game with someone new | how do I teach a friend who has never played | common beginner mistakes to avoid',
  'young-child':
    'My son is 5, how do I make it easier? | simpler rules for a small child | can a 3, 4 or 6 year old play | teaching a toddler, preschooler or kindergartner | my granddaughter is four and finds it too hard | what age is it for | easy version for little kids | she cannot count well yet and gets frustrated | simplify the game for young children',
  'no-board':
    'We have no board | how do I make my own board at home | homemade or DIY mancala from an egg carton or egg box | can I use a muffin tin, cups or paper | what can we use instead of stones, beans or buttons or coins | printable board template | I don’t own a set, can I play without buying one | craft a board out of cardboard',
  strategy:
    'What’s the trick to it? | how do I win every time | strategy tips and tactics | I keep losing, how do I get better | how to beat my brother, who always wins | how do I stop getting captured and defend | is it good to hoard stones or set traps | how do good players think ahead | improve my game, advanced advice | secret to winning',
  openings:
    'What is the best first move? | which pit should I start with | best opening moves | which hole do I play first to win | how should I open the game | best reply or response when I go second | opening sequence for the first turn | strongest starting move',
  avalanche:
    'How does avalanche mode work? | avalanche rules | GamePigeon or iMessage mancala avalanche versus capture mode | the phone app version where you keep picking up and going | relay sowing mode in the mobile game | practice long avalanche chains',
  family:
    'Where does mancala come from? | history and origin of the game | who invented Kalah, and when | how old is mancala, is it the oldest game | is it from ancient Egypt or Africa | what does the word or name mancala mean | which countries play it | other mancala games around the world | list of related games, like bao, sungka or congkak',
  oware:
    'How do you play Oware? | oware rules | learn awale, awari, wari or ayo | play oware against the computer | the game from Ghana where you capture twos and threes | abapa, grand slam and feeding | West African version',
  'best-turn':
    'What is the best move in this position? | mancala solver or calculator | I enter my board and it tells me what to play | cheat for my phone game | analyze my position | I am stuck in the middle of a game, which move should I make now | type in the numbers and get the optimal next move | engine that calculates the perfect turn',
  referee:
    'Can I enter our board and check a move? | was that move legal | a judge or umpire to settle our argument | put in the position and see who is right | check whether we did the move correctly | show the result of this move on our exact board | verify a disputed move, get a ruling | simulate what happens if I play this pit',
  finder:
    'Which version of the rules do we play? | what are our house rules called | name our variant | save our family’s own rules | a quiz with questions to identify which rules we use | customize the site to our house rules | print a card of our own rules | we play differently at home, which ruleset is that',
  play: 'Can I play against the computer? | play online now | play against a bot or AI, easy or hard difficulty level | two players on one phone or screen | play with a friend who lives far away by sending a link | remote multiplayer game | start a new game | I have nobody to play with | invite or challenge someone',
  practice:
    'Are there any puzzles? | daily puzzle or puzzle of the day | exercises, drills and problems to solve | practice captures | challenges to train or test myself | brain teasers | harder endgame puzzles | where can I practice',
  lessons:
    'Is there a tutorial? | teach me step by step | interactive course for beginners | learn by doing, from scratch | guided walkthrough | where are the lessons | continue with the next lesson | I don’t like reading, show me on a board',
  teachers:
    'Lesson plans for my class | I am a teacher and want to use this in school | send or assign a link to my students, Google Classroom | printable worksheets with an answer key | common core math standards for second or third grade | run a tournament, bracket or round robin for a club | show it on a projector or smartboard | embed a board in my website or blog, iframe | homeschool unit, classroom activities and slides',
  class:
    'How do I see my students’ results? | collect scores from my pupils | who in my class has finished the assignment | track student progress | where do I enter or scan the result codes | export grades to a spreadsheet, CSV or gradebook | which questions did the class get wrong | add my class list or roster | how do kids hand in their work',
  learners:
    'Two kids share one tablet, can each have their own progress? | add another profile, user or player | switch between children on the same device | back up my progress | move or transfer my stars to a new phone | reset, delete or erase progress and start over | restore a backup | I lost my saved stars',
  about:
    'Is it free? | does it cost anything | do I need an account, to sign up or log in | does it work offline, without internet or wifi | do you collect data, cookies or track children | privacy policy | are there ads | who made this site, and what are the sources | which browsers work, old iPad or Chromebook | is there an app to install or download',
  synonyms:
    'capture steal stole stolen eat ate rob, stone marble bead seed gem pebble piece bean rock counter token shell, pit hole cup pocket hollow spot space slot well bowl pile, store bank goal home big large scoring base pot, again extra free bonus another repeat, tie draw tied, opponent their theirs his her hers dad mom mum brother sister friend son daughter kid child wife husband grandma, empty blank cleared clear, take took taken grab scoop pick picked, land finish, last final, start begin beginning began starter, my own mine, facing opposite across, side row half, continue carry, put drop dropped place, win won winner, around round, cannot cant',
};
