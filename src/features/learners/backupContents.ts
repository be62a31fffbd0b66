// What a backup holds, in words.
import type { Words } from '../../i18n';
import { nameInSentence } from '../../narration/names';
import type { Backup } from '../../storage/backup';
import type { Learner } from '../../storage/records/device';
import { records } from '../../storage/registry';
import { readerOf } from '../../storage/shelf';
import type { Shelf } from '../../storage/shelf';

export const tellWho = (t: Words, { picture, name }: Learner): string =>
  `${picture} ${nameInSentence(name)}`.trim() || t.restore.nameless();

export function tellWork(t: Words, shelf: Shelf): string {
  const read = readerOf(shelf);
  const counts = [
    ['exercises', read(records.progress.format).solved.length],
    ['puzzles', read(records.practice.format).solved.length],
    ['games', read(records.games.format).games.length],
    ['runs', read(records.runs.format).runs.length],
  ] as const;
  const told = counts.filter(([, count]) => count > 0).map(([kind, count]) => t.restore[kind]({ count }));
  return told.join(' · ') || t.restore.noWork();
}

export const classesIn = (t: Words, { teacher }: Backup): { name: string; count: number; isHere: boolean }[] =>
  readerOf(teacher)(records.classes.format).classes.map(({ id, name, attempts }) => ({
    name: nameInSentence(name) || t.classPage.unnamed(),
    count: attempts.length,
    isHere: records.classes.read().classes.some((other) => other.id === id),
  }));

export function tellRestored(t: Words, backup: Backup): string {
  const names = [
    ...backup.learners.map((learner) => tellWho(t, learner)),
    ...classesIn(t, backup).map(({ name }) => name),
  ];
  return names.length > 0 ? t.restore.done({ names: t.list(names) }) : t.restore.doneSettings();
}
