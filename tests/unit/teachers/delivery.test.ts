import fc from 'fast-check';
import { expect, test } from 'vitest';
import { movePupil, removePupil } from '../../../src/features/class/changes';
import { deliver } from '../../../src/features/class/delivery';
import { senderOf } from '../../../src/features/class/names';
import { bringBack } from '../../../src/storage/classes/deleted';
import { joinClasses } from '../../../src/storage/classes/join';
import { changed, listed, tick } from '../support/classes';
import { runs } from '../support/sample';

const FIRST_NAMES = ['Sam', 'Sam', 'José', 'Jose', 'Jordan', 'Ana', 'Bo'];
const SURNAMES = ['Jordan', 'Li', 'Ruiz', 'Lee'];
const SIGNINGS = [
  ({ first }) => first,
  ({ first }) => first.toUpperCase(),
  ({ first, last }) => `${first} ${last}`,
  ({ first, last }) => `${last}, ${first}`,
  ({ first }) => `🐢${first}`,
  () => '🐢',
  () => '',
];

const children = fc.array(
  fc.record({
    first: fc.constantFrom(...FIRST_NAMES),
    last: fc.constantFrom(...SURNAMES),
    classId: fc.constantFrom('a', 'b'),
  }),
  { minLength: 2, maxLength: 7 },
);
const work = fc.record({
  child: fc.nat(),
  tablet: fc.nat(2),
  set: fc.constantFrom('puzzles=w101', 'puzzles=w102'),
  sign: fc.constantFrom(...SIGNINGS),
});
const step = fc.record({
  kind: fc.constantFrom('link', 'link', 'link', 'paste', 'answer', 'move', 'remove', 'bringBack', 'backup', 'restore'),
  pick: fc.nat(),
});

/** A tablet that nobody has added learners to has one `by` for all. Children with one first name use learners. */
function cardsOf(all, works) {
  const tries = new Map();
  return works.map(({ child: pick, tablet, set, sign }, place) => {
    const child = pick % all.length;
    const isNamesake = all.slice(0, child).some(({ first }) => first.slice(0, 3) === all[child].first.slice(0, 3));
    const by = isNamesake || tablet === 0 ? `t${tablet}c${child}` : `t${tablet}`;
    tries.set(by + set, (tries.get(by + set) ?? 0) + 1);
    const name = sign(all[child]);
    return { child, run: `R${place}`, set, marks: '0', name, sender: senderOf(by, name), try: tries.get(by + set) };
  });
}

const attemptsIn = (classes) =>
  classes.flatMap(({ id, pupils, attempts }) =>
    attempts.map((attempt) => ({ ...attempt, classId: id, owner: pupils.find((pupil) => pupil.id === attempt.pupil) })),
  );

test('no score shows under a pupil who did not earn it, and none is lost', () => {
  let placedUnasked = 0;
  const steps = fc.array(step, { minLength: 20, maxLength: 50 });
  fc.assert(
    fc.property(
      children,
      fc.array(work, { minLength: 4, maxLength: 14 }),
      fc.boolean(),
      steps,
      (all, works, hasList, plan) => {
        const cards = cardsOf(all, works);
        const cardOf = ({ run }) => cards[run.slice(1)];
        const namesIn = (id) =>
          all.filter(({ classId }) => classId === id).map(({ first, last }) => `${last}, ${first}`);
        let data = listed(hasList ? { a: namesIn('a'), b: namesIn('b') } : { a: [] });
        // Who each pupil really is. With no list, they are whoever's card made them.
        const childOf = new Map();
        for (const { id, pupils } of data.classes)
          pupils.forEach((pupil, place) =>
            childOf.set(pupil.id, [...all.keys()].filter((at) => all[at].classId === id)[place]),
          );
        const [backups, handedIn] = [[], new Set()];
        const seats = () =>
          data.classes.flatMap(({ id, pupils }) => pupils.map((pupil) => ({ classId: id, pupilId: pupil.id })));

        function take(deliveries) {
          const done = deliver(data, deliveries, tick(), hasList ? undefined : 'a');
          data = done.data;
          for (const receipt of done.receipts) {
            handedIn.add(receipt.run);
            for (const { pupilId } of receipt.seats)
              if (!childOf.has(pupilId)) childOf.set(pupilId, cardOf(receipt).child);
          }
        }

        const ACTIONS = {
          link: (one) => take([one(cards)]),
          paste: (one) => take(cards.slice(0, cards.indexOf(one(cards))).reverse()),
          answer(one) {
            const waiting = one(data.waiting);
            const own = waiting && seats().find(({ pupilId }) => childOf.get(pupilId) === cardOf(waiting).child);
            if (waiting && (own ?? !hasList)) take([{ ...waiting, owners: [own ?? { classId: 'a' }] }]);
          },
          move(one) {
            const [seat, now] = [one(seats()), tick()];
            if (!seat || !hasList) return;
            data = movePupil(seat, seat.classId === 'a' ? 'b' : 'a')(data, now);
            childOf.set(now.toString(36), childOf.get(seat.pupilId));
          },
          remove: (one) => one(seats()) && (data = changed(data, removePupil(one(seats())))),
          bringBack: (one) => one(data.deleted) && (data = changed(data, bringBack(one(data.deleted)))),
          backup: () => backups.push(data),
          restore: (one) => one(backups) && (data = { ...data, ...joinClasses(data, one(backups)) }),
        };

        for (const { kind, pick } of plan) {
          ACTIONS[kind]((list) => list[pick % list.length]);
          const attempts = attemptsIn(data.classes);
          expect(attempts.map(({ owner }) => childOf.get(owner.id))).toEqual(
            attempts.map((each) => cardOf(each).child),
          );
          const kept = [...attempts, ...data.waiting, ...attemptsIn(data.deleted.map(({ content }) => content))];
          expect(new Set(kept.map(({ run }) => run))).toEqual(handedIn);
          expect(new Set(attempts.map(({ run }) => run)).size).toBe(attempts.length);
          if (hasList) expect(new Set(seats().map(({ pupilId }) => childOf.get(pupilId))).size).toBe(seats().length);
          for (const [place, attempt] of attempts.entries()) {
            const isSame = (each) => ['sender', 'set', 'pupil'].every((field) => each[field] === attempt[field]);
            expect(attempts.slice(place).filter((each) => isSame(each) && each.try < attempt.try)).toEqual([]);
          }
        }
        placedUnasked += attemptsIn(data.classes).filter((each) => each.changed === 0).length;
      },
    ),
    runs(300),
  );
  // Leaving everything to the teacher would pass too.
  expect(placedUnasked).toBeGreaterThan(runs(300).numRuns);
});
