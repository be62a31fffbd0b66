import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { useController } from '../../browser/useController';
import { formatAssignment, kindNamedIn, readAssignment } from '../../state/assignment/assignment';
import type { SetError } from '../../state/assignment/assignment';
import type { Activity } from '../../state/controller';
import type { Class } from '../../storage/classes/types';
import { PREFIX } from '../../storage/keys';
import { readText, writeText } from '../../storage/webStorage';

/** In session storage, so that each tab has its own. */
const TAB_CLASS = `${PREFIX}class`;

interface Shown {
  readonly classId?: string;
  readonly set?: string;
  /** Why the assignment in the address does not read. */
  readonly refusal?: SetError;
  readonly pupilId?: string;
}

export interface ClassView extends Shown {
  readonly showClass: (id: string) => void;
  readonly showSet: (set: string) => void;
  /** With no pupil, the whole class. */
  readonly showPupil: (id?: string) => void;
}

const viewing: Activity<Shown, Omit<Shown, 'refusal'>, string> = {
  initial: {},
  slot: { name: 'pupil', schema: v.string() },
  open({ search, memory: pupilId }) {
    const reading = kindNamedIn(search) && readAssignment(search);
    const named = reading && (reading.ok ? { set: formatAssignment(reading.value) } : { refusal: reading.error });
    return { classId: readText(TAB_CLASS, 'sessionStorage'), pupilId: pupilId || undefined, ...named };
  },
  reduce: (shown, change) => ({ ...shown, ...change, ...(change.set && { refusal: undefined }) }),
  link: ({ pupilId = '' }, change) =>
    change && 'pupilId' in change ? { memory: pupilId, isNewEntry: true } : { search: change?.set },
};

/** A new tab opens on the class that was last worked on, and stays there whatever other tabs do. */
export function useOpenClass(classes: readonly Class[], chosen?: string): Class | undefined {
  const shown = useRef<string>();
  const withId = (id?: string): Class | undefined => classes.find((one) => one.id === id);
  const open =
    withId(chosen) ?? withId(shown.current) ?? [...classes].sort((one, other) => other.changed - one.changed).at(0);
  useLayoutEffect(() => {
    shown.current = open?.id;
    if (open) writeText(TAB_CLASS, open.id, 'sessionStorage');
  }, [open]);
  return open;
}

export function useClassView(): ClassView {
  const { state, ask } = useController(() => viewing);
  return {
    ...state,
    showClass: (classId) => ask({ classId }),
    showSet: (set) => ask({ set }),
    showPupil: (pupilId) => void (pupilId !== state.pupilId && ask({ pupilId })),
  };
}
