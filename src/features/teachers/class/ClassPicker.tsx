import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/ui/Button';
import { Dialog } from '../../../components/ui/Dialog';
import { Select } from '../../../components/ui/Field';
import { TextField } from '../../../components/ui/TextField';
import { useWords } from '../../../components/ui/useWords';
import type { Words } from '../../../i18n';
import { nameInSentence } from '../../../narration/names';
import type { Class } from '../../../storage/records/classes';
import { addClass, changeClass, deleteClass, openClass } from './record';

const LONGEST_CLASS_NAME = 40;

export const nameOfClass = (t: Words, one?: Class): string => nameInSentence(one?.name ?? '') || t.classPage.unnamed();

export function ClassPicker({ all }: { all: readonly Class[] }): JSX.Element {
  const t = useWords();
  const current = all.at(0);
  const [asking, ask] = useState<'add' | 'rename' | 'delete'>();
  const [name, setName] = useState('');
  const onClose = (): void => ask(undefined);
  const button = (kind: NonNullable<typeof asking>): JSX.Element => (
    <Button
      look="quiet"
      onClick={() => {
        setName(kind === 'rename' ? (current?.name ?? '') : '');
        ask(kind);
      }}
    >
      {t.classPage[kind]()}
    </Button>
  );
  const names = new Map(all.map((each) => [each.id, nameOfClass(t, each)]));
  const ids = [...names.keys()].sort((one, other) =>
    String(names.get(one)).localeCompare(String(names.get(other)), t.locale, { numeric: true }),
  );

  return (
    <div class="class-picker">
      <Select
        label={t.classPage.class()}
        value={current?.id ?? ''}
        options={current ? ids : ['']}
        nameOf={(id) => names.get(id) ?? nameOfClass(t)}
        onChange={openClass}
      />
      <div class="actions">
        {button('add')}
        {button('rename')}
        {current && button('delete')}
      </div>
      {(asking === 'add' || asking === 'rename') && (
        <Dialog
          onClose={onClose}
          id="class-name"
          title={t.classPage[asking]()}
          confirm={t.learners.save()}
          onConfirm={() =>
            asking === 'add' ? addClass(name.trim()) : changeClass((one) => ({ ...one, name: name.trim() }))
          }
        >
          <TextField label={t.classPage.name()} value={name} maxLength={LONGEST_CLASS_NAME} onChange={setName} />
        </Dialog>
      )}
      {asking === 'delete' && current && (
        <Dialog
          onClose={onClose}
          id="delete-class"
          title={t.classPage.deleteTitle({ name: nameOfClass(t, current) })}
          confirm={t.classPage.delete()}
          onConfirm={() => deleteClass(current.id)}
        >
          <p>{t.classPage.deleteText({ count: current.rows.length })}</p>
        </Dialog>
      )}
    </div>
  );
}
