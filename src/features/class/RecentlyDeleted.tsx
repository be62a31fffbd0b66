import type { JSX } from 'preact';
import { DeletedList } from '../../components/classroom/DeletedList';
import { useWords } from '../../components/ui/useWords';
import { bringBack, erase } from '../../storage/classes/deleted';
import type { DeletedClass } from '../../storage/classes/types';
import { useClassPage } from './context';
import { nameOfClass, namedIn } from './names';

export function RecentlyDeleted(): JSX.Element {
  const t = useWords();
  const { data, act } = useClassPage();
  function nameOf({ kind, content }: DeletedClass): string {
    const pupil = kind === 'pupil' && namedIn(t, content)[0].label;
    return pupil ? `${pupil} · ${nameOfClass(t, content)}` : nameOfClass(t, content);
  }
  return (
    <DeletedList
      all={data.deleted.filter((each) => each.kind !== 'learner')}
      nameOf={nameOf}
      onBringBack={(one) => act(bringBack(one), t.deleted.isBack({ name: nameOf(one) }))}
      onErase={(one) => act(erase(one), t.deleted.erased({ name: nameOf(one) }))}
    />
  );
}
