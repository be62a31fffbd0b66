import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAside } from '../../../src/storage/aside';
import { sharers } from '../../../src/storage/learners';
import { bestGrade } from '../../../src/storage/records/lessons';
import { backupOf, contents, inAnyOrder, onDevice, restoreText, useDevices } from '../support/device';
import { oldDevice } from '../support/oldDevices';
import { runs } from '../support/sample';

useDevices();

const RUNS = runs(150);

async function restoredOn(device, ...backups) {
  const keys = onDevice(device);
  for (const backup of backups) expect(await restoreText(backup)).toBeUndefined();
  return keys;
}

/** A solve with no grade counts as a first try, so a restore may write that down. */
function withEarnedGrades(all) {
  for (const { grades, progress } of Object.values(all).filter((shelf) => shelf.grades)) {
    const ids = new Set([...progress.solved, ...grades.best.map(({ id }) => id)]);
    grades.best = [...ids].map((id) => ({ id, grade: bestGrade(grades, progress, id) }));
  }
  return all;
}

/** Of two settings, the one that came first stays. */
async function progressAndResults() {
  const all = withEarnedGrades(await contents());
  delete all.device;
  for (const shelf of Object.values(all)) for (const name of ['play', 'round']) Reflect.deleteProperty(shelf, name);
  return inAnyOrder(all);
}

test('a backup restores whole', () =>
  fc.assert(
    fc.asyncProperty(oldDevice, async (device) => {
      const backup = await backupOf(device);
      const [before, learners] = [inAnyOrder(await contents()), sharers()];
      await restoredOn({}, backup);
      expect(inAnyOrder(await contents())).toEqual(before);
      expect(sharers()).toEqual(learners);
    }),
    RUNS,
  ));

test('restoring twice changes nothing', () =>
  fc.assert(
    fc.asyncProperty(fc.oneof(fc.constant({}), oldDevice), oldDevice, async (device, other) => {
      const backup = await backupOf(other);
      const keys = await restoredOn(device, backup);
      const once = [await contents(), { ...keys }];
      await restoreText(backup);
      expect([await contents(), { ...keys }]).toEqual(once);
    }),
    RUNS,
  ));

test('two backups give the same progress and results in either order', () =>
  fc.assert(
    fc.asyncProperty(fc.oneof(fc.constant({}), oldDevice), oldDevice, oldDevice, async (device, ...others) => {
      const [one, other] = [await backupOf(others[0]), await backupOf(others[1])];
      await restoredOn(device, one, other);
      const first = await progressAndResults();
      await restoredOn(device, other, one);
      expect(await progressAndResults()).toEqual(first);
    }),
    RUNS,
  ));

test('a restore lowers no grade, and drops no solve and no result', () =>
  fc.assert(
    fc.asyncProperty(oldDevice, oldDevice, async (device, other) => {
      const sides = [];
      for (const each of [device, other]) sides.push((onDevice(each), withEarnedGrades(await contents())));
      await restoredOn(device, await backupOf(other));
      const after = withEarnedGrades(await contents());
      for (const [id, shelf] of sides.flatMap(Object.entries).filter(([, each]) => each.grades)) {
        const { grades, progress, practice, sets } = after[id];
        for (const best of shelf.grades.best)
          expect(bestGrade(grades, progress, best.id)).toBeGreaterThanOrEqual(best.grade);
        expect(practice.solved).toEqual(expect.arrayContaining(shelf.practice.solved));
        for (const run of shelf.sets.runs) {
          const merged = sets.runs.find((each) => each.id === run.id && each.set === run.set);
          expect(merged.solved).toEqual(expect.arrayContaining(run.solved));
          expect(run.solved.filter((item) => !run.helped.includes(item) && merged.helped.includes(item))).toEqual([]);
        }
      }
    }),
    RUNS,
  ));

/** Each list in a device's records, however deep, with the record's key. A pair of names is one value. */
function listsIn(value, key) {
  if (typeof value !== 'object') return [];
  const inner = Object.entries(value).flatMap(([name, each]) => (name === 'names' ? [] : listsIn(each, key ?? name)));
  return Array.isArray(value) && value.length > 0 ? [{ key, list: value }, ...inner] : inner;
}

test('damage to one entry costs only that entry, and a backup holds the damaged text', () =>
  fc.assert(
    fc.asyncProperty(
      oldDevice,
      fc.nat(),
      fc.nat(),
      fc.constantFrom(null, 7, true),
      async (device, list, entry, junk) => {
        const [without, damaged] = [0, 1].map(() => JSON.parse(JSON.stringify(device)));
        const [whole, hit] = [without, damaged].map((each) => listsIn(each)[list % listsIn(each).length]);
        fc.pre(hit !== undefined);
        whole.list.splice(entry % whole.list.length, 1);
        hit.list[entry % hit.list.length] = junk;

        onDevice(without);
        const expected = inAnyOrder(await contents());
        const backup = await backupOf(damaged);
        expect(inAnyOrder(await contents())).toEqual(expected);
        await restoredOn({}, backup);
        expect(inAnyOrder(await contents())).toEqual(expected);
        expect(readAside()).toEqual([{ key: hit.key, text: JSON.stringify(damaged[hit.key]) }]);
      },
    ),
    RUNS,
  ));
