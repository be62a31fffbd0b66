import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useSaved } from '../../../browser/useLive';
import { useTask } from '../../../browser/useTask';
import { loadItems } from '../../../components/assignments/link';
import { BoardView } from '../../../components/board/BoardView';
import { Button } from '../../../components/ui/Button';
import { Alert } from '../../../components/ui/Notice';
import { TextField } from '../../../components/ui/TextField';
import { useWords } from '../../../components/ui/useWords';
import { looksMade, parseMade } from '../../../content/made';
import { pathTo } from '../../../i18n';
import { readerAgainst } from '../../../narration/players';
import { LONGEST_TITLE } from '../../../state/assignment/assignment';
import { records } from '../../../storage/registry';
import type { Exercise } from '../../../tutor';
import { Handout } from '../Handout';
import { keepExercise } from './making';
import type { Making, MakingRequest } from './making';

interface Props {
  readonly state: Making;
  readonly ask: (request: MakingRequest) => void;
}

interface ItemProps {
  readonly id: string;
  /** One of the site's own, once it has downloaded. */
  readonly puzzle?: Exercise;
  readonly children: ComponentChildren;
}

function Item({ id, puzzle, children }: ItemProps): JSX.Element {
  const t = useWords();
  const made = parseMade(id);
  const position = (made ?? puzzle)?.position;
  return (
    <li>
      <a href={pathTo(t.locale, `/embed/?puzzle=${id}`)} target="_blank">
        {made ? t.madeQuestions[made.question]() : t.make.sitePuzzle({ id })}
      </a>
      {made?.line && <q dir="auto">{made.line}</q>}
      {position && <BoardView scene={{ position }} players={readerAgainst(t, 'a')} />}
      <div class="actions">{children}</div>
    </li>
  );
}

/** The set so far, and every way to hand it out. */
export function MadeSet({ state: { set, title, isFull }, ask }: Props): JSX.Element | null {
  const t = useWords();
  const loading = useTask(set.filter((id) => !looksMade(id)).join('.'), (ids, signal) =>
    loadItems(ids.split('.'), signal),
  );
  const puzzles = loading.status === 'done' ? loading.value : [];
  if (set.length === 0) return null;
  return (
    <section class="made-set">
      <h2>{t.make.set({ count: set.length })}</h2>
      <ol class="made-list">
        {set.map((id) => (
          <Item key={id} id={id} puzzle={puzzles.find((each) => each.id === id)}>
            {parseMade(id) && <Button onClick={() => ask({ kind: 'more', id })}>{t.make.more()}</Button>}
            <Button look="quiet" onClick={() => ask({ kind: 'drop', id })}>
              {t.make.drop()}
            </Button>
          </Item>
        ))}
      </ol>
      <Alert>{isFull && t.make.full()}</Alert>
      <TextField
        label={t.linkMaker.title()}
        value={title}
        maxLength={LONGEST_TITLE}
        onChange={(typed) => ask({ kind: 'choose', change: { title: typed } })}
      />
      <Handout assignment={{ kind: 'puzzles', ids: set, title }} titles={{}} />
      <p>
        <Button look="quiet" onClick={() => ask({ kind: 'clear' })}>
          {t.make.newSet()}
        </Button>
      </p>
    </section>
  );
}

/** The teacher's other exercises. One that is deleted can be put back until the page is left. */
export function KeptExercises({ state: { set }, ask }: Props): JSX.Element | null {
  const t = useWords();
  const { exercises } = useSaved(records.exercises);
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const listed = [...new Set([...exercises, ...deleted])].filter((id) => !set.includes(id) && parseMade(id));
  function remove(id: string): void {
    setDeleted([...deleted, id]);
    records.exercises.update((data) => ({ ...data, exercises: data.exercises.filter((each) => each !== id) }));
  }
  if (listed.length === 0) return null;
  return (
    <section>
      <h2>{t.make.kept()}</h2>
      <ul class="made-list">
        {listed.map((id) => (
          <Item key={id} id={id}>
            {exercises.includes(id) && <Button onClick={() => ask({ kind: 'add', id })}>{t.make.addKept()}</Button>}
            <Button look="quiet" onClick={() => (exercises.includes(id) ? remove : keepExercise)(id)}>
              {exercises.includes(id) ? t.make.delete() : t.make.putBack()}
            </Button>
          </Item>
        ))}
      </ul>
    </section>
  );
}
