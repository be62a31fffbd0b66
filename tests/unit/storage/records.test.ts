import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let stored;

beforeEach(() => {
  stored = new Map();
  const localStorage = { getItem: (key) => stored.get(key), setItem: (key, text) => void stored.set(key, text) };
  vi.stubGlobal('window', { localStorage });
  vi.stubGlobal('dispatchEvent', () => true);
});

afterEach(() => vi.unstubAllGlobals());

const FORMAT = {
  name: 'scores',
  owner: 'learner',
  fields: { title: string, scores: array(object({ stones: number })) },
  empty: { title: '', scores: [] },
};
const parsed = (key) => JSON.parse(stored.get(key));

test('a new record keeps clear of the keys that the first release clears', () => {
  savedRecord(FORMAT).update((data) => ({ ...data, title: 'Room 4' }));
  savedRecord({ ...FORMAT, owner: 'device' }).update((data) => data);
  expect([...stored.keys()].sort()).toEqual([
    'laststone:device:scores',
    'laststone:learner',
    'laststone:learner:scores',
  ]);
});

test('a bad entry costs only itself, and the text is set aside', () => {
  const text = '{"version":1,"title":7,"scores":[{"stones":1},{"stones":null},{"stones":3}],"later":true}';
  stored.set('laststone:learner:scores', text);
  expect(savedRecord(FORMAT).read()).toMatchObject({ title: '', scores: [{ stones: 1 }, { stones: 3 }], later: true });
  expect(stored.get('laststone:aside:1:laststone:learner:scores')).toBe(text);

  stored.set('laststone:learner:scores', '{"cut');
  savedRecord(FORMAT).read();
  expect([1, 2].map((copy) => stored.get(`laststone:aside:${copy}:laststone:learner:scores`))).toEqual([text, '{"cut']);
});

test('a released record migrates to a key of its own, and leaves the old one to the old release', () => {
  const old = '{"version":1,"name":"Room 4","scores":[]}';
  stored.set('last-stone:scores', old);
  const migrations = [
    ({ name, scores }) => ({ title: name, scores }),
    (data) => ({ ...data, title: `${data.title}!` }),
  ];
  const record = savedRecord({ ...FORMAT, isReleased: true, migrations });
  record.update((data) => data);
  expect(parsed('laststone:learner:scores')).toEqual({ version: 3, title: 'Room 4!', scores: [] });
  expect(stored.get('last-stone:scores')).toBe(old);
  expect(savedRecord({ ...FORMAT, isReleased: true, migrations }).read().title).toBe('Room 4!');
});

test('a newer version is never overwritten, and a change to it is known to be unsaved', () => {
  stored.set('laststone:learner:newer', '{"version":2}');
  const record = savedRecord({ ...FORMAT, name: 'newer' });
  record.update((data) => ({ ...data, title: 'Room 4' }));
  expect([record.read().title, record.isSaved(), parsed('laststone:learner:newer')]).toEqual([
    'Room 4',
    false,
    { version: 2 },
  ]);
});
