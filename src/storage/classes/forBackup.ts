// Fetched only when a backup is saved, since every page can save one and few need the database.
import { pack } from '../format';
import type { Stored } from '../webStorage';
import { lastChange } from './attempts';
import { readClassroom } from './database';
import { classesFormat } from './format';
import { lockInForce } from './lock';
import type { Classroom } from './types';

export interface ClassesForBackup {
  /** Absent if there are none. */
  readonly stored?: Stored;
  readonly lastChange: number;
}

/** `unlocked` is what a page has open: the PIN has been given there, and it has the changes that could not be saved. */
export async function classesForBackup(unlocked?: Classroom): Promise<ClassesForBackup | 'locked' | 'unread'> {
  const { data, isRead } = unlocked ? { data: unlocked, isRead: true } : await readClassroom();
  const { classes, waiting, lock } = data;
  if (classes.length + waiting.length === 0) return isRead ? { lastChange: 0 } : 'unread';
  if (!unlocked && lockInForce(lock)?.pin !== undefined) return 'locked';
  return { stored: pack(classesFormat, { classes, waiting }), lastChange: lastChange(data) };
}
