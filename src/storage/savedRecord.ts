import { announceChange } from './changes';
import { emptyOf } from './format';
import type { Format } from './format';
import { hold, save } from './held';
import { markLearner, playingId } from './playing';
import { askToPersist } from './webStorage';

/** A record of the device, the teacher, or whoever is playing. */
export interface SavedRecord<Data extends object> {
  readonly format: Format<Data>;
  readonly empty: Data;
  /** The same object, until the record changes. */
  read(): Data;
  /** Changes what is stored now, and returns whether it was saved. If not, `change` may run again on newer data. */
  update(change: (data: Data) => Data): boolean;
  /** False while a change is only in this page. */
  isSaved(): boolean;
}

export function savedRecord<Data extends object>(format: Format<Data>): SavedRecord<Data> {
  const empty = emptyOf(format);
  const id = (): string | undefined => (format.owner === 'learner' ? playingId() : undefined);
  const read = (): Data => hold(format, id()).data ?? empty;

  function update(change: (data: Data) => Data): boolean {
    const isSaved = save(format, id(), change);
    if (isSaved) markLearner();
    if (isSaved && format.owner === 'learner') askToPersist();
    announceChange();
    return isSaved;
  }

  return { format, empty, read, update, isSaved: () => !hold(format, id()).unsaved };
}
