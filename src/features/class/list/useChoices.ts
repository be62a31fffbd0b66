import { useMemo, useState } from 'preact/hooks';
import { candidatesIn } from './classList';
import type { Candidate, ClassList } from './classList';
import type { Role } from './name';

/** The first guess at a list, with what the teacher has changed. */
export interface Choices {
  /** It changes when the text is another table, and not when a name in it is corrected. */
  readonly shape: string;
  readonly roles: readonly Role[];
  readonly candidates: readonly Candidate[];
  readonly ticked: readonly Candidate[];
  readonly setRole: (column: number, role: Role) => void;
  readonly tick: (candidate: Candidate, isTicked: boolean) => void;
}

export function useChoices(list: ClassList): Choices {
  const shape = JSON.stringify(list.rows[Math.max(list.header, 0)] ?? []);
  const [picked, setPicked] = useState<Pick<Choices, 'shape' | 'roles'>>();
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const roles = picked?.shape === shape ? picked.roles : list.roles;
  const candidates = useMemo(() => candidatesIn(list, roles), [list, roles]);
  return {
    shape,
    roles,
    candidates,
    ticked: candidates.filter(({ key, guess }) => ticks.get(key) ?? guess === 'pupil'),
    setRole: (column, role) => setPicked({ shape, roles: roles.map((old, place) => (place === column ? role : old)) }),
    tick: ({ key }, isTicked) => setTicks((before) => new Map(before).set(key, isTicked)),
  };
}
