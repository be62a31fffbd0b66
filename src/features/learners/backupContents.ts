// What a backup holds, in words.
import type { Words } from '../../i18n';
import { nameInSentence } from '../../narration/names';
import { MOST_MEGABYTES } from '../../storage/backup';
import type { Backup, BadFile } from '../../storage/backup';
import { joinClasses } from '../../storage/classes/join';
import type { Classes } from '../../storage/classes/types';
import { MOST_LEARNERS } from '../../storage/learners';
import type { Learner } from '../../storage/records/device';
import { records } from '../../storage/registry';
import { classesOf } from '../../storage/restore';
import type { NotRestored } from '../../storage/restore';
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

export interface ClassInBackup {
  readonly name: string;
  readonly count: number;
  readonly isHere: boolean;
  /** The names of the pupils who would come into the class that is here. */
  readonly returning: readonly string[];
}

export function classesIn(t: Words, backup: Backup, here: Classes = { classes: [], waiting: [] }): ClassInBackup[] {
  const brought = classesOf(backup);
  if (!brought) return [];
  const joined = joinClasses(here, brought);
  return brought.classes.map(({ id, name, attempts }) => {
    const [before, after] = [here, joined].map(({ classes }) => classes.find((one) => one.id === id)?.pupils);
    const returning = before && after?.filter((pupil) => before.every((each) => each.id !== pupil.id));
    return {
      name: nameInSentence(name) || t.deleted.unnamedClass(),
      count: attempts.length,
      isHere: before !== undefined,
      returning: returning?.map((pupil) => nameInSentence(pupil.name) || t.restore.nameless()) ?? [],
    };
  });
}

export const tellRefusal = (t: Words, refusal: BadFile | NotRestored): string =>
  `${t.backup[refusal]({ limit: refusal === 'tooBig' ? MOST_MEGABYTES : MOST_LEARNERS })} ${t.backup.unchanged()}`;

export function tellRestored(t: Words, backup: Backup): string {
  const names = [
    ...backup.learners.map((learner) => tellWho(t, learner)),
    ...classesIn(t, backup).map(({ name }) => name),
  ];
  return names.length > 0 ? t.restore.done({ names: t.list(names) }) : t.restore.doneSettings();
}
