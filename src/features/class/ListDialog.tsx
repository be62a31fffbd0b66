import type { JSX } from 'preact';
import { Dialog } from '../../components/ui/Dialog';
import { Field } from '../../components/ui/Field';
import { Alert } from '../../components/ui/Notice';
import { useWords } from '../../components/ui/useWords';
import { excerpt } from '../../engine/notation/text';
import { nameInSentence } from '../../narration/names';
import { addList, alreadyHere } from './changes';
import { MOST_PUPILS, readClassList } from './classList';
import { useClassPage } from './context';
import { nameOfClass } from './names';

interface Props {
  /** It outlasts the dialog, so that closing that by mistake loses nothing. */
  readonly text: string;
  readonly setText: (text: string) => void;
  readonly onClose: () => void;
}

/** Takes a class list, and shows its pupils before they are saved. */
export function ListDialog({ text, setText, onClose }: Props): JSX.Element {
  const t = useWords();
  const { open, act } = useClassPage();
  const read = text.trim() ? readClassList(text) : undefined;
  const list = typeof read === 'object' ? read : undefined;
  const names = list?.names ?? [];
  const here = alreadyHere(names, open);
  function save(): void {
    const count = here.filter((pupil) => !pupil).length;
    act(addList(open.id, names), t.news.listed({ count, class: nameOfClass(t, open) }));
    setText('');
  }

  return (
    <Dialog
      id="class-list"
      title={t.classList.title({ class: nameOfClass(t, open) })}
      confirm={list && t.classList.save({ count: names.length })}
      onConfirm={save}
      onClose={onClose}
    >
      <Field label={t.classList.field()}>
        <textarea
          rows={4}
          value={text}
          spellcheck={false}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </Field>
      {!read && <p class="help">{t.classList.help()}</p>}
      <Alert>{typeof read === 'string' && t.classList[read]({ limit: MOST_PUPILS })}</Alert>
      {list && (
        <ol class="listed">
          {names.map(({ name }, place) => (
            <li>
              <bdi>{name}</bdi>{' '}
              {here[place] && <small>{t.classList.isHere({ name: nameInSentence(here[place].name) })}</small>}
            </li>
          ))}
        </ol>
      )}
      {list && list.unused.length > 0 && (
        <p class="help">
          {t.classList.unused({ text: list.unused.map((line) => nameInSentence(excerpt(line))).join(' / ') })}
        </p>
      )}
    </Dialog>
  );
}
