import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Dialog } from '../../../components/ui/Dialog';
import { FileButton } from '../../../components/ui/FileButton';
import { Alert } from '../../../components/ui/Notice';
import { PasteField } from '../../../components/ui/PasteField';
import { useWords } from '../../../components/ui/useWords';
import { excerpt } from '../../../engine/notation/text';
import type { Words } from '../../../i18n';
import { nameInSentence } from '../../../narration/names';
import { addList, alreadyHere } from '../changes';
import { useClassPage } from '../context';
import { nameOfClass } from '../names';
import type { Name } from '../names';
import { ListTable } from './ListTable';
import { LONGEST_LIST, MOST_COLUMNS, MOST_PUPILS, MOST_ROWS, NO_LIST, readClassList } from './classList';
import type { Candidate } from './classList';
import { readListFile } from './file';
import { useChoices } from './useChoices';
import './list.css';

/** Enough to show that the parts of a name are in the right order. */
const MOST_NAMED = 3;

function tellTooLong(t: Words): string {
  const [rows, columns, length] = [MOST_ROWS, MOST_COLUMNS, LONGEST_LIST].map((each) => each.toLocaleString(t.locale));
  return t.classList.tooLong({ rows, columns, length });
}

function tellNames(t: Words, names: readonly Name[]): string {
  const told = names.slice(0, MOST_NAMED).map(({ name }) => nameInSentence(name));
  if (names.length <= MOST_NAMED) return t.list(told);
  return t.list([...told.slice(0, -1), t.classList.others({ count: names.length - MOST_NAMED + 1 })]);
}

/** Why so many ticks cannot be saved, when `added` of them are new to a class of `size`. */
function tellCount(t: Words, ticks: number, added: number, size: number): string | undefined {
  if (ticks === 0) return t.classList.noNames();
  if (ticks > MOST_PUPILS) return t.classList.tooMany({ limit: MOST_PUPILS, ticks });
  if (added === 0 || size + added <= MOST_PUPILS) return undefined;
  return t.classList.noRoom({ limit: MOST_PUPILS, size, added });
}

interface Props {
  /** It outlasts the dialog, so that closing that by mistake loses nothing. */
  readonly text: string;
  readonly setText: (text: string) => void;
  readonly onClose: () => void;
}

/** Takes a class list, and shows it as a table to confirm. */
export function ListDialog({ text, setText, onClose }: Props): JSX.Element {
  const t = useWords();
  const { open, act } = useClassPage();
  const [badFile, setBadFile] = useState<string>();
  const read = useMemo(() => readClassList(text), [text]);
  const list = read === 'tooLong' ? NO_LIST : read;
  const choices = useChoices(list);

  const names = choices.ticked.map(({ name }) => name);
  const here = names.length > MOST_PUPILS ? [] : alreadyHere(names, open);
  const added = here.filter((pupil) => !pupil).length;
  const problem = read === 'tooLong' ? tellTooLong(t) : tellCount(t, names.length, added, open.pupils.length);
  const pupilOf = new Map(choices.ticked.map((candidate, place) => [candidate, here[place]]));

  function noteOn(candidate: Candidate): string | undefined {
    const pupil = pupilOf.get(candidate);
    if (!pupil) return candidate.guess === 'repeat' ? t.classList.repeat() : undefined;
    if (pupil.name === candidate.name.name) return t.classList.isHere();
    return t.classList.isHereAs({ name: nameInSentence(pupil.name) });
  }
  function changeText(next: string): void {
    setBadFile(undefined);
    setText(next);
  }
  async function openFile(file: File): Promise<void> {
    const opened = await readListFile(file);
    if (typeof opened === 'object') changeText(opened.text);
    else if (opened === 'tooLong') setBadFile(tellTooLong(t));
    else setBadFile(t.classList[opened]({ file: nameInSentence(excerpt(file.name)) }));
  }
  function save(): void {
    act(addList(open.id, names), t.news.listed({ count: added, class: nameOfClass(t, open) }));
    setText('');
  }

  const hasTable = list.rows.length > 0;
  return (
    <Dialog
      id="class-list"
      class={hasTable ? 'has-table' : undefined}
      title={t.classList.title({ class: nameOfClass(t, open) })}
      confirm={problem ? undefined : t.classList.save({ count: names.length })}
      onConfirm={save}
      onClose={onClose}
    >
      <div class="list-source">
        <PasteField label={t.classList.field()} rows={hasTable ? 2 : 5} text={text} onChange={changeText} />
        <FileButton onFile={openFile}>{t.classList.openFile()}</FileButton>
      </div>
      <p class="help">{hasTable ? t.classList.confirm() : t.classList.help()}</p>
      {hasTable && <ListTable key={choices.shape} list={list} choices={choices} noteOn={noteOn} />}
      <Alert>{badFile ?? (text.trim() && problem)}</Alert>
      {!problem && !badFile && <p class="notice">{tellNames(t, names)}</p>}
    </Dialog>
  );
}
