// Devices as format version 2 left them, with the records that have been added since. Their entries come from small pools, so that any two overlap.
import fc from 'fast-check';
import { formatLink, legalPits, newGame, play, presets } from '../../../src/engine';
import { pick, seededRandom } from '../../../src/engine/solver/core';

/** A whole game of random moves, with the pits that were open at each. */
export function randomGame(seed, rules = presets.standard) {
  const random = seededRandom(seed, 0);
  const [actions, open] = [[], []];
  for (let position = newGame(rules).start; position.turn !== 'end';) {
    const pit = pick(legalPits(position, rules), random);
    open.push(legalPits(position, rules));
    actions.push({ kind: 'sow', side: position.turn, pit });
    position = play(position, pit, rules).position;
  }
  return { game: { ...newGame(rules), actions }, open };
}

const GAMES = [randomGame(1), randomGame(2), randomGame(3, presets.vying)].map(({ game }) => game);
const IDS = ['c101', 'c102', 'n101', 'w101'];
const SETS = ['check=a', 'puzzles=c101.c102.n101.w101&title=Room+4'];

const some = (pool) => fc.shuffledSubarray(pool);
const entries = (entry, selector) => fc.uniqueArray(entry, { selector, maxLength: 4 });
const record = (fields, version = 1) =>
  fc.record({ ...fields, version: fc.constant(version) }, { noNullPrototype: true });
const plain = (fields) => fc.record(fields, { noNullPrototype: true });
const oneOf = (...values) => fc.constantFrom(...values);
const byId = ({ id }) => id;

const graded = entries(plain({ id: oneOf(...IDS), grade: oneOf(1, 2, 3) }), byId);

/** One of three games, at one of three points. */
const game = fc.tuple(oneOf(0, 1, 2), oneOf(2, 9, Infinity)).map(([number, moves]) => {
  const actions = GAMES[number].actions.slice(0, moves);
  const link = `${formatLink({ ...GAMES[number], actions })}&opponent=${['rung-2', 'friend', 'hard'][number]}&seat=second`;
  const names = number === 1 ? ['Zoë 🐢', 'Blue'] : [];
  return {
    link,
    at: actions.length,
    isAside: false,
    isFinished: moves === Infinity,
    names,
    time: 1e12 + actions.length,
  };
});

const run = plain({
  id: oneOf('AAAAA', 'CCCCC'),
  set: oneOf(...SETS),
  at: fc.nat(4),
  solved: some(IDS),
  helped: some(IDS),
  diagnoses: entries(plain({ id: oneOf(...IDS), diagnosis: oneOf('oneShort', 'oneFar') }), byId),
  isFinished: fc.boolean(),
  name: fc.constant('Red'),
});

const count = fc.nat(5);
const time = fc.nat(3);
const learnerRecords = {
  course: record({
    place: plain({ stop: oneOf('capture', 'rung-2'), time }),
    games: entries(plain({ id: oneOf('first-race', 'first-game'), moves: oneOf('', 'a3'), time }), byId),
  }),
  oware: record({
    games: entries(plain({ id: oneOf('k', 'm'), time }), byId).map((games) =>
      games.map((each) => ({ ...each, query: `opponent=friend&moves=a${each.time + 1}` })),
    ),
  }),
  mistakes: record({
    mistakes: entries(plain({ id: oneOf('fedTheirStore', 'missedEnd'), made: fc.nat(5), cured: fc.nat(2) }), byId),
  }),
  progress: record({ solved: some(IDS) }),
  grades: record({ best: graded, limits: graded }),
  practice: record({ solved: some(IDS), missed: entries(plain({ id: oneOf(...IDS), wait: fc.nat(3) }), byId) }),
  ladder: record({
    rung: oneOf('rung-1', 'rung-4'),
    tallies: entries(
      plain({ rung: oneOf('rung-1', 'rung-4'), won: count, tied: count, lost: count }),
      ({ rung }) => rung,
    ),
  }),
  games: record({ games: entries(game, ({ link }) => link) }, 2),
  reviews: record({ reviews: some(GAMES.map((each) => ({ link: formatLink(each), values: '1=-14 2~3,6=144' }))) }),
  sets: record({ runs: entries(run, ({ id, set }) => id + set) }, 2),
  round: record({ round: oneOf('', '{"ids":["c101"],"at":0,"solved":[],"slipped":[]}') }),
  play: record({ hasCoach: fc.boolean(), names: oneOf([], ['Red', 'Blue']) }),
};

const row = plain({
  id: oneOf('AAAAA', 'CCCCC', 'DDDDD'),
  set: oneOf(...SETS),
  name: fc.constant('🐢'),
  marks: fc.string({ unit: oneOf(...'01235'), minLength: 4, maxLength: 4 }),
});
const aClass = plain({
  id: oneOf('7', '8'),
  name: fc.constant('Room 4'),
  rows: entries(row, ({ id, set }) => id + set),
});

const shared = {
  'laststone:teacher:classes': record({ classes: entries(aClass, byId) }),
  'laststone:teacher:assignments': record({ assignments: some(SETS) }),
  'last-stone:speed': record({ speed: oneOf('slow', 'fast') }),
  'last-stone:rules': record({ rules: oneOf('rules=vying', 'rules=standard&stones=3') }),
  'laststone:device:audio': record({ hasSound: fc.boolean(), hasVoice: fc.boolean() }),
  'laststone:device:view': record({ view: oneOf('page', 'steps') }),
  'laststone:device:mirror': record({ isMirrored: fc.boolean() }),
};

const anyOf = (records, requiredKeys = []) => fc.record(records, { requiredKeys, noNullPrototype: true });
const shelf = anyOf(learnerRecords, ['progress']);
const renamed = (records, keyOf) =>
  Object.fromEntries(Object.entries(records).map(([name, data]) => [keyOf(name), data]));
const loneKey = (name) =>
  (['progress', 'practice', 'play'].includes(name) ? 'last-stone:' : 'laststone:learner:') + name;

const alone = fc
  .tuple(oneOf('1', '2'), shelf)
  .map(([id, records]) => ({ 'laststone:learner': id, ...renamed(records, loneKey) }));

const withLearners = fc
  .tuple(fc.subarray(['1', '2', '3'], { minLength: 1 }), shelf, shelf, shelf)
  .map(([ids, ...shelves]) =>
    Object.assign(
      {
        'laststone:learner': ids[0],
        'laststone:playing': ids[0],
        'laststone:device:learners': {
          version: 1,
          learners: ids.map((id) => ({ id, name: ['', 'Red', 'Green', 'Blue'][id], picture: [...' 🐢🐰🐼'][id] })),
        },
      },
      ...ids.map((id, place) => renamed(shelves[place], (name) => `laststone:learner/${id}:${name}`)),
    ),
  );

export const oldDevice = fc
  .tuple(fc.oneof(alone, withLearners), anyOf(shared))
  .map((parts) => Object.assign({}, ...parts));
