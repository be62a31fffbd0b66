import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { Checkbox } from '../../components/ui/Checkbox';
import { Dialog } from '../../components/ui/Dialog';
import { Select } from '../../components/ui/Field';
import { TextField } from '../../components/ui/TextField';
import { useWords } from '../../components/ui/useWords';
import { DAYS_KEPT } from '../../storage/classes/deleted';
import { newId } from '../../storage/ids';
import { deleteClass, inClass } from './changes';
import { useClassPage } from './context';
import { ListDialog } from './list/ListDialog';
import { nameOfClass } from './names';

const LONGEST_CLASS_NAME = 40;

export function ClassPicker({ onOpen }: { onOpen: (id: string) => void }): JSX.Element {
  const t = useWords();
  const { open, classes, data, act, say } = useClassPage();
  const [asking, ask] = useState<'list' | 'add' | 'rename' | 'delete'>();
  const [name, setName] = useState('');
  const [list, setList] = useState('');
  const [forGood, setForGood] = useState(false);
  // Another tab may delete this class, and the question must not then be about the next one.
  const [askedOf, setAskedOf] = useState<string>();
  const onClose = (): void => ask(undefined);
  const button = (kind: NonNullable<typeof asking>): JSX.Element => (
    <Button
      look="quiet"
      onClick={() => {
        setName(kind === 'rename' ? open.name : '');
        setForGood(false);
        setAskedOf(open.id);
        ask(kind);
      }}
    >
      {t.classPage[kind]()}
    </Button>
  );
  const names = new Map(classes.map(({ one }) => [one.id, nameOfClass(t, one)]));
  const ids = [...names.keys()].sort((one, other) =>
    String(names.get(one)).localeCompare(String(names.get(other)), t.locale, { numeric: true }),
  );
  function saveName(): void {
    const id = asking === 'add' ? newId() : open.id;
    act(inClass(id, () => ({ name: name.trim() })));
    onOpen(id);
  }
  function show(id: string): void {
    say();
    onOpen(id);
  }

  return (
    <div class="class-picker">
      <Select
        label={t.classPage.class()}
        value={open.id}
        options={ids}
        nameOf={(id) => String(names.get(id))}
        onChange={show}
      />
      <div class="actions">
        {button('list')}
        {button('add')}
        {button('rename')}
        {data.classes.length > 0 && button('delete')}
      </div>
      {asking === 'list' && <ListDialog text={list} setText={setList} onClose={onClose} />}
      {(asking === 'add' || (asking === 'rename' && askedOf === open.id)) && (
        <Dialog
          onClose={onClose}
          id="class-name"
          title={t.classPage[asking]()}
          confirm={t.learners.save()}
          onConfirm={saveName}
        >
          <TextField label={t.classPage.name()} value={name} maxLength={LONGEST_CLASS_NAME} onChange={setName} />
        </Dialog>
      )}
      {asking === 'delete' && askedOf === open.id && (
        <Dialog
          onClose={onClose}
          id="delete-class"
          title={t.classPage.deleteTitle({ name: nameOfClass(t, open) })}
          confirm={t.classPage.delete()}
          onConfirm={() => act(deleteClass(open.id, forGood), t.news.deleted({ class: nameOfClass(t, open) }))}
        >
          <p>
            {t.classPage.deleteText({ count: open.attempts.length })} {!forGood && t.deleted.kept({ days: DAYS_KEPT })}
          </p>
          <Checkbox label={t.deleted.atOnce()} isChecked={forGood} onChange={setForGood} />
        </Dialog>
      )}
    </div>
  );
}
