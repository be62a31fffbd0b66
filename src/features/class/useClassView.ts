import * as v from 'valibot';
import { useController } from '../../browser/useController';
import { formatAssignment, kindNamedIn, readAssignment } from '../../state/assignment/assignment';
import type { SetError } from '../../state/assignment/assignment';
import type { Activity } from '../../state/controller';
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
  save(shown, _, { classId }) {
    if (classId) writeText(TAB_CLASS, classId, 'sessionStorage');
    return shown;
  },
  link: ({ pupilId = '' }, change) =>
    change && 'pupilId' in change ? { memory: pupilId, isNewEntry: true } : { search: change?.set },
};

export function useClassView(): ClassView {
  const { state, ask } = useController(() => viewing);
  return {
    ...state,
    showClass: (classId) => ask({ classId }),
    showSet: (set) => ask({ set }),
    showPupil: (pupilId) => void (pupilId !== state.pupilId && ask({ pupilId })),
  };
}
