import { useState } from 'preact/hooks';
import { pushAddress, readAddress, setAddress } from '../../../browser/address';
import { useArrival } from '../../../browser/address/useAddress';
import { formatAssignment, kindNamedIn, readAssignment } from '../../../components/assignments/assignment';
import type { SetError } from '../../../components/assignments/assignment';
import { PREFIX } from '../../../storage/keys';
import { records } from '../../../storage/registry';
import { readText, writeText } from '../../../storage/webStorage';

/** In session storage, so that each tab has its own. */
const TAB_CLASS = `${PREFIX}class`;

interface Shown {
  readonly classId?: string;
  readonly set?: string;
  /** Why the assignment in the address does not read. */
  readonly refusal?: SetError;
  readonly pupilId?: string;
}

export interface Place extends Shown {
  readonly showClass: (id: string) => void;
  readonly showSet: (set: string) => void;
  /** With no pupil, the whole class. */
  readonly showPupil: (id?: string) => void;
}

/** A new tab opens on the class that was last worked on. */
function classOfTab(): string | undefined {
  const latest = [...records.classes.read().classes].sort((one, other) => other.changed - one.changed).at(0);
  const id = readText(TAB_CLASS, 'sessionStorage') ?? latest?.id;
  writeText(TAB_CLASS, id, 'sessionStorage');
  return id;
}

export function usePlace(): Place {
  const [shown, setShown] = useState<Shown>({});
  const show = (more: Shown): void => setShown((now) => ({ ...now, ...more }));
  useArrival(({ search, memory: { pupil } }) => {
    const reading = kindNamedIn(search) && readAssignment(search);
    setShown({
      classId: classOfTab(),
      pupilId: typeof pupil === 'string' ? pupil : undefined,
      ...(reading && (reading.ok ? { set: formatAssignment(reading.value) } : { refusal: reading.error })),
    });
  });

  return {
    ...shown,
    showClass(classId) {
      writeText(TAB_CLASS, classId, 'sessionStorage');
      show({ classId });
    },
    showSet(set) {
      setAddress({ search: set });
      show({ set, refusal: undefined });
    },
    showPupil(pupilId) {
      if (pupilId !== readAddress().memory.pupil) pushAddress({ memory: pupilId ? { pupil: pupilId } : {} });
      show({ pupilId });
    },
  };
}
