import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { expiryOf } from '../../storage/classes/deleted';
import type { Deleted } from '../../storage/classes/types';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useWords } from '../ui/useWords';
import './classroom.css';

interface Props<One> {
  readonly all: readonly One[];
  readonly nameOf: (one: One) => string;
  readonly onBringBack: (one: One) => void;
  readonly onErase: (one: One) => void;
}

/** The classes, pupils or learners that can still be brought back. */
export function DeletedList<One extends Deleted>({
  all,
  nameOf,
  onBringBack,
  onErase,
}: Props<One>): JSX.Element | null {
  const t = useWords();
  const [erasing, setErasing] = useState<One>();
  if (all.length === 0) return null;
  return (
    <details class="deleted screen-only">
      <summary>{t.deleted.title({ count: all.length })}</summary>
      <ul>
        {all.map((one) => (
          <li key={one.at}>
            <p>
              <strong>{nameOf(one)}</strong>{' '}
              <span class="help">
                {t.deleted.until({ date: new Date(expiryOf(one)).toLocaleDateString(t.locale, { dateStyle: 'long' }) })}
              </span>
            </p>
            <div class="actions">
              <Button onClick={() => onBringBack(one)}>{t.deleted.bringBack()}</Button>
              <Button look="quiet" onClick={() => setErasing(one)}>
                {t.deleted.erase()}
              </Button>
            </div>
          </li>
        ))}
      </ul>
      {erasing && (
        <Dialog
          id="erase-deleted"
          title={t.deleted.eraseTitle({ name: nameOf(erasing) })}
          confirm={t.deleted.erase()}
          onConfirm={() => onErase(erasing)}
          onClose={() => setErasing(undefined)}
        >
          <p>{t.deleted.forGood()}</p>
        </Dialog>
      )}
    </details>
  );
}
