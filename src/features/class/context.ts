// What every part of the class page works with.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Words } from '../../i18n';
import type { Assignment } from '../../state/assignment/assignment';
import type { Class, Seat } from '../../storage/classes/types';
import type { Seen } from './followUp';
import { nameOfClass } from './names';
import type { Named } from './names';
import type { Showing } from './standing';
import type { ClassStore } from './useClasses';

export interface ClassPageState extends ClassStore {
  /** This tab's class. It is not saved until something is put in it. */
  readonly open: Class;
  /** The open one first, each with its pupils in order. */
  readonly classes: readonly { readonly one: Class; readonly pupils: readonly Named[] }[];
  readonly titleOf: (set: string) => string;
  /** All that a code may be for, the one on show first. */
  readonly known: () => Assignment[];
  readonly seen: Seen;
  readonly shows: Showing;
}

export const ClassPageContext = createContext<ClassPageState | undefined>(undefined);

export function useClassPage(): ClassPageState {
  const page = useContext(ClassPageContext);
  if (!page) throw new Error('This belongs inside the class page.');
  return page;
}

/** For a message that names a pupil and their class. */
export function factsOf(
  t: Words,
  { classes }: ClassPageState,
  { classId, pupilId }: Partial<Seat>,
): { name: string; class: string } {
  const found = classes.find(({ one }) => one.id === classId);
  return {
    name: found?.pupils.find(({ pupil }) => pupil.id === pupilId)?.label ?? '',
    class: nameOfClass(t, found?.one),
  };
}
