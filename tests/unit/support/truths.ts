// What must hold, by the engine, for each of the tutor's notes to be true. Nothing here asks the tutor.
import {
  CELLS,
  cellOf,
  facing,
  isStore,
  labelOf,
  legalMoves,
  otherSide,
  ownerOf,
  play,
  refusalAt,
  stonesInPits,
  stonesInRow,
  storeOf,
  totalStones,
} from '../../../src/engine';
import { solve } from '../../../src/engine/solver';

const cellNamed = (label) => CELLS.find((cell) => !isStore(cell) && labelOf(cell) === label);
export const dropsOf = (move) => move.events.filter(({ kind }) => kind === 'drop').map(({ cell }) => cell);

/** Every way to play a whole turn. */
const turnsFrom = (position, rules) =>
  legalMoves(position, rules).flatMap((move) =>
    move.summary.extraTurn ? [[move], ...turnsFrom(move.position, rules).map((rest) => [move, ...rest])] : [[move]],
  );
const capturesFrom = (position, rules) =>
  turnsFrom(position, rules)
    .map((turn) => turn.at(-1).summary)
    .filter(({ captured }) => captured > 0);
const atOnce = (position, rules) => legalMoves(position, rules).map(({ summary }) => summary);
const mostAtOnce = ({ before, rules }) =>
  Math.max(0, ...atOnce(before.position, rules).map(({ captured }) => captured));
const longestChain = ({ exercise, rules }) =>
  Math.max(
    ...turnsFrom(exercise.position, rules).map((turn) => turn.filter(({ summary }) => summary.extraTurn).length),
  );

/** Where a reader who sows in some wrong way would end. */
function endsAt({ summary: { from, sown } }, { stones = sown, step = 1, skipping }) {
  const ring = Array.from({ length: 14 * 12 }, (_, index) => (from + step * (index + 1) + 14 * 12) % 14);
  return [from, ...ring.filter((cell) => !skipping.includes(cell))][stones];
}

/** The reader's margin with perfect play, once they have moved. */
function outlook({ move: { position }, rules, reader }) {
  const margin = position.board[storeOf(reader)] - position.board[storeOf(otherSide(reader))];
  if (position.turn === 'end') return margin;
  return solve(position, rules).margin * (position.turn === reader ? 1 : -1);
}

const isByHand = ({ goal }) => goal.kind === 'sow';
const dueDrop = ({ move, before }) => dropsOf(move)[move.summary.sown - before.hand.count];
const stored = ({ move, reader }) => move.position.board[storeOf(reader)];
const isKind =
  (...kinds) =>
  ({ goal }) =>
    kinds.includes(goal.kind);
const scoreUnder = ({ exercise, goal, rules }, leftovers) =>
  play(exercise.position, goal.pit, { ...rules, leftovers }).position.board;

function isChoiceOf(board, { choice, mine, theirs }) {
  if (choice.code === 'score') return choice.mine === board[mine] && choice.theirs === board[theirs];
  return choice.code === ['theyWin', 'tie', 'iWin'][Math.sign(board[mine] - board[theirs]) + 1];
}

/** Whether a guess answers a question rightly. Nothing, for a goal that is met by playing. */
function isRight(facts) {
  const { goal, cell, choice, move, mine, before, rules, exercise } = facts;
  const { extraTurn, captured, ending, last } = move?.summary ?? {};
  const answers = {
    fill: () => !isStore(cell),
    ownStore: () => cell === mine,
    facingPit: () => cell === facing(cellOf(facts.reader, goal.pit)),
    sow: () => cell === (before.hand ? dueDrop(facts) : dropsOf(move)[0]),
    landing: () => cell === last,
    outcome: () => choice.code === ((extraTurn && 'extraTurn') || (captured ? 'capture' : 'turnEnds')),
    nextTurn: () => choice.code === ((ending && 'gameOver') || (extraTurn ? 'meAgain' : 'opponent')),
    score: () => isChoiceOf(move.position.board, facts),
    winner: () => isChoiceOf(move.position.board, facts),
    captureOrNone: () => (choice ? mostAtOnce(facts) === 0 : captured > 0),
    biggest: () => captured === mostAtOnce(facts),
    combination: () => captured > mostAtOnce({ before: exercise, rules }),
    chain: () => extraTurn && before.line.length + 1 === longestChain(facts),
    defend: () => capturesFrom(move.position, rules).length === 0,
    twoThreats: () => captured === 0 && !TRUTHS.notTwoThreats(facts),
    settle: () => stored(facts) > totalStones(move.position.board) / 2,
    win: () => outlook(facts) > 0,
    perfect: () => outlook(facts) === solve(before.position, rules).margin,
  };
  return answers[goal.kind]();
}

const threats = ({ exercise, rules, reader }) => capturesFrom({ ...exercise.position, turn: otherSide(reader) }, rules);
const ownPitCaptures = (facts) =>
  facts.rules.capture !== 'none' && mostAtOnce({ ...facts, before: facts.exercise }) > 0;

export const TRUTHS = {
  // Prompts
  tapPit: ({ goal }) => !('pit' in goal),
  tapPitOrNone: isKind('captureOrNone'),
  tapHollow: isKind('ownStore', 'facingPit', 'landing'),
  tapChoice: isKind('outcome', 'nextTurn', 'score', 'winner', 'pie'),
  tapEachPit: isKind('fill'),
  pickUp: ({ move, before }, { pit }) => !before.hand && pit === labelOf(move.summary.from),
  nowTheLanding: ({ move: { summary }, cell }) => cell === summary.from && cell !== summary.last,
  refused: ({ before, rules, cell }, note) =>
    note.cell === cell && note.reason === refusalAt(before.position, cell, rules),

  // Verdicts
  right: isRight,
  notQuite: (facts) => !isRight(facts),
  goOn: ({ after, reader }) => after.position.turn === reader,
  gotExtraTurn: ({ move }) => move.summary.extraTurn,
  noExtraTurn: ({ move }) => !move.summary.extraTurn,
  gotCapture: ({ move }) => move.summary.captured > 0,
  noCapture: ({ move }) => move.summary.captured === 0,
  thereIsOne: (facts) => mostAtOnce(facts) > 0,
  noneIsRight: (facts) => mostAtOnce(facts) === 0 && facts.rules.capture === 'facing',
  safe: ({ move, rules }) => capturesFrom(move.position, rules).length === 0,
  notSafe: ({ move, rules }) => capturesFrom(move.position, rules).length > 0,
  youWin: (facts) => outlook(facts) > 0,
  winLost: (facts) => outlook(facts) <= 0,
  tieAtBest: (facts) => outlook(facts) === 0,
  winAtBest: (facts, { count }) => outlook(facts) === count,
  betterBy: (facts, { count }) => solve(facts.before.position, facts.rules).margin - outlook(facts) === count,
  twoThreats: ({ move, reader, rules }, { pit, other }) => {
    const aimedAt = atOnce({ ...move.position, turn: reader }, rules).filter(({ captured }) => captured > 1);
    return pit !== other && [pit, other].every((pile) => aimedAt.some(({ last }) => labelOf(facing(last)) === pile));
  },
  notTwoThreats: ({ move, reader, rules }) =>
    new Set(
      atOnce({ ...move.position, turn: reader }, rules).flatMap(({ captured, last }) => (captured > 1 ? last : [])),
    ).size < 2,
  hintTwoThreats: ({ goal }) => goal.kind === 'twoThreats',
  theyCapture: ({ move, reader, rules }, { count }) =>
    move.position.turn === otherSide(reader) &&
    capturesFrom(move.position, rules).some(({ captured }) => captured === count),
  hintHoard: ({ goal, wins }) => goal.plan === 'hoard' && wins.length > 0,
  hintStarve: ({ goal, wins }) => goal.plan === 'starve' && wins.length > 0,
  loseAtBest: (facts, { count }) => outlook(facts) === -count,
  swapped: ({ after }) => after.reader === 'a' && after.position.turn === 'b',
  stayed: ({ after }) => after.reader === 'b' && after.position.turn === 'b',

  // Setting up
  storesStartEmpty: ({ cell, exercise }) => isStore(cell) && exercise.position.board[cell] === 0,
  alreadyFull: ({ before, cell, rules }, { pit, count }) =>
    pit === labelOf(cell) && count === before.position.board[cell] && count === rules.stones,
  pitsToFill: ({ after, rules }, { count }) => count === 12 - stonesInPits(after.position.board) / rules.stones,
  filled: ({ after: { position } }, { each, total }) =>
    total === totalStones(position.board) && CELLS.every((cell) => position.board[cell] === (isStore(cell) ? 0 : each)),
  isYourStore: ({ cell, mine }) => cell === mine,
  isTheirStore: ({ cell, theirs }) => cell === theirs,
  isPit: ({ cell }, { pit }) => cellNamed(pit) === cell,
  storeFacesNothing: ({ cell }) => isStore(cell),
  faces: ({ cell }, note) => cellNamed(note.pit) === cell && cellNamed(note.facing) === facing(cell),

  // Diagnoses: each mistake really would lead to the hollow that was tapped
  inHand: ({ after, exercise }, { count }) =>
    count === totalStones(exercise.position.board) - totalStones(after.position.board),
  startedInSamePit: (facts) => {
    const { move, cell, theirs } = facts;
    return (
      cell ===
      (isByHand(facts) ? move.summary.from : endsAt(move, { stones: move.summary.sown - 1, skipping: [theirs] }))
    );
  },
  skippedOwnStore: (facts) => {
    const { move, cell, mine, theirs } = facts;
    if (isByHand(facts)) return dueDrop(facts) === mine && cell === (mine + 1) % 14;
    // Where skipping the starting pit explains it too, that is the likelier cause.
    return (
      cell === endsAt(move, { skipping: [mine, theirs] }) &&
      cell !== endsAt(move, { skipping: [theirs, move.summary.from] })
    );
  },
  skippedStartingPit: ({ move, cell, theirs }) =>
    dropsOf(move).includes(move.summary.from) && cell === endsAt(move, { skipping: [theirs, move.summary.from] }),
  fedTheirStore: (facts) => facts.cell === (isByHand(facts) ? facts.theirs : endsAt(facts.move, { skipping: [] })),
  wentClockwise: (facts) =>
    facts.cell ===
    endsAt(
      facts.move,
      isByHand(facts) ? { stones: 1, step: -1, skipping: [] } : { step: -1, skipping: [facts.theirs] },
    ),
  oneStoneEach: ({ cell, before }) => cell === before.marks.route.at(-1),
  jumpedAhead: (facts) => facts.cell !== dueDrop(facts),
  countTheRoute: ({ move, after }, { pit, count }) =>
    pit === labelOf(move.summary.from) &&
    after.marks.isCounted &&
    String(after.marks.route) === String(dropsOf(move)) &&
    count === dropsOf(move).length,
  relayGoesOn: ({ move, marks, rules }) =>
    !move
      ? rules.sowing === 'relay'
      : move.summary.relays > 0 &&
        (!marks || String(marks.route) === String(dropsOf(move).slice(0, move.summary.sown))),
  passedStore: ({ move, mine }) => dropsOf(move).includes(mine) && move.summary.last !== mine,
  fellShort: ({ move, mine }, { count }) => !dropsOf(move).includes(mine) && move.summary.last + count === mine,
  chainSoFar: ({ after }, { count }) => count === after.line.filter(({ summary }) => summary.extraTurn).length,
  longerChain: (facts, { count }) =>
    count === longestChain(facts) && !atOnce(facts.move.position, facts.rules).some(({ extraTurn }) => extraTurn),
  lookForEmptyPit: ({ rules }) => ['facing', 'only-theirs'].includes(rules.capture),
  lookInBothRows: ({ rules }) => rules.capture === 'either-side',
  lookForAnyEmptyPit: ({ rules }) => rules.capture === 'empty',
  captureInOneMove: (facts) => facts.move.summary.extraTurn && ownPitCaptures(facts),
  biggerCapture: (facts, { count }) => count === mostAtOnce(facts) && count > facts.move.summary.captured,
  captureToBeat: ({ exercise, rules, move }, { count }) =>
    move.summary.captured <= count && capturesFrom(exercise.position, rules).some(({ captured }) => captured > count),
  settled: (facts, { count, total }) =>
    count === stored(facts) && total === totalStones(facts.move.position.board) && count > total / 2,
  notSettled: (facts, { count, needed }) =>
    count === stored(facts) && count < needed && needed === Math.floor(totalStones(facts.move.position.board) / 2) + 1,
  playsOn: ({ move: { position }, rules }) => rules.end === 'no-move' && stonesInRow(position.board, position.turn) > 0,
  captureOnOwnSide: ({ move, reader, rules }) =>
    ownerOf(move.summary.last) !== reader && rules.capture !== 'either-side',
  onlyStoreRepeats: ({ move, mine, rules }) => move.summary.last !== mine && rules.extra !== 'none',
  forgotSweep: (facts) => facts.move.summary.ending.sweep && isChoiceOf(scoreUnder(facts, 'uncounted'), facts),
  gaveLeftoversAway: (facts) => facts.rules.leftovers === 'owner' && isChoiceOf(scoreUnder(facts, 'emptier'), facts),

  // Hints. `wins` holds the moves from here that lead to the goal
  hintFill: isKind('fill'),
  hintPitsLeft: ({ before, marks }, { count }) =>
    count === marks.watch.length &&
    String(marks.watch) === String(CELLS.filter((cell) => !isStore(cell) && !before.position.board[cell])),
  hintStoreShape: isKind('ownStore'),
  hintStoreSide: isKind('ownStore'),
  hintFacing: ({ marks, cell, goal, reader }) => (cell ?? marks.from) === cellOf(reader, goal.pit),
  hintFacingRing: ({ goal, reader, marks }) => marks.watch[0] === facing(cellOf(reader, goal.pit)),
  hintDirection: isByHand,
  hintNextStone: (facts) =>
    String(facts.marks.watch) === String(facts.before.hand ? dueDrop(facts) : dropsOf(facts.move)[0]),
  hintStores: ({ move, marks }) => String(marks.route) === String(dropsOf(move).slice(0, -1)),
  hintCountFrom: ({ move, wins, marks, goal }, { pit, count }) =>
    (move ? [move] : wins).some((each) => {
      const { from, sown } = each.summary;
      // Where the question is the landing, the count must stop well short of any hollow that looks like the answer.
      const shown = dropsOf(each).slice(0, goal.kind === 'landing' ? 1 : sown);
      return labelOf(from) === pit && sown === count && String(marks.route) === String(shown);
    }),
  hintLastHandful: ({ move, marks }, { pit, count }) => {
    const drops = dropsOf(move);
    return cellNamed(pit) === drops.at(-count - 1) && String(marks.route) === String(drops.slice(-count, -1));
  },
  hintLastStone: ({ move, marks }) => marks.target === move.summary.last,
  hintLeftovers: ({ move }, { count }) => count === move.summary.ending.leftovers,
  hintExtraTurn: ({ wins }) => wins.some(({ summary }) => summary.extraTurn),
  hintExtraTurnFirst: ({ wins, marks, mine }) => marks.target === mine && wins.some(({ summary }) => summary.extraTurn),
  hintChain: isKind('chain'),
  hintCapture: isKind('capture', 'captureOrNone'),
  hintNoneFits: (facts) => mostAtOnce(facts) === 0,
  hintBiggest: isKind('biggest'),
  hintCombination: isKind('combination'),
  hintTarget: ({ wins, marks }, note) =>
    cellNamed(note.facing) === facing(marks.target) &&
    wins.some(
      ({ summary }) => summary.captured > 0 && summary.last === cellNamed(note.pit) && summary.last === marks.target,
    ),
  hintThreat: (facts, note) =>
    threats(facts).some(({ last }) => last === cellNamed(note.pit) && facing(last) === cellNamed(note.facing)),
  hintSettle: ({ before: { position }, mine }, { count }) =>
    position.board[mine] + count === Math.floor(totalStones(position.board) / 2) + 1,
  hintLookAhead: ({ wins }) => wins.length > 0,
  hintStartAgain: ({ wins }) => wins.length === 0,
  hintPie: isKind('pie'),
};
