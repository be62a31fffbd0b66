import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Assignment } from '../../../components/assignments/assignment';
import { LONGEST_NAME } from '../../../components/assignments/runs';
import { Button } from '../../../components/ui/Button';
import { Field } from '../../../components/ui/Field';
import { Form } from '../../../components/ui/Form';
import { useWords } from '../../../components/ui/useWords';
import { Scanner } from './Scanner';
import { readCode } from './reading';
import type { Collecting } from './useCollecting';

const WAYS = ['scan', 'paste', 'type'] as const;

interface Props {
  readonly assignment: Assignment;
  /** Of the pupils that the class has had. */
  readonly names: readonly string[];
  readonly collecting: Collecting;
}

/** The ways that results come in. What was refused stays in its field, to be put right. */
export function Collector({ assignment, names, collecting: { take, takeText } }: Props): JSX.Element {
  const t = useWords();
  const [way, setWay] = useState<(typeof WAYS)[number]>();
  const [pasted, setPasted] = useState('');
  const [typed, setTyped] = useState({ name: '', code: '' });
  const nameField = useRef<HTMLInputElement>(null);

  function addTyped(): void {
    const read = readCode(assignment, typed.code, typed.name);
    const found = 'cause' in read ? { rows: [], refused: [read] } : { rows: [read], refused: [] };
    if (!take({ ...found, assignments: [] })) return;
    setTyped({ name: '', code: '' });
    nameField.current?.focus();
  }

  return (
    <section class="collector" aria-label={t.collect.title()}>
      <div class="ways">
        {WAYS.map((each) => (
          <Button isPressed={each === way} onClick={() => setWay(each === way ? undefined : each)}>
            {t.collect[each]()}
          </Button>
        ))}
      </div>
      {way === 'scan' && <Scanner onText={takeText} />}
      {way === 'paste' && (
        <Form onSubmit={() => takeText(pasted) && setPasted('')}>
          <Field label={t.collect.pasted()}>
            <textarea
              rows={4}
              value={pasted}
              spellcheck={false}
              onInput={({ currentTarget }) => setPasted(currentTarget.value)}
            />
          </Field>
          <Button look="main">{t.collect.add()}</Button>
        </Form>
      )}
      {way === 'type' && (
        <Form class="typing" onSubmit={addTyped}>
          <Field label={t.grid.pupil()}>
            <input
              ref={nameField}
              list="pupils"
              autocomplete="off"
              maxLength={LONGEST_NAME}
              value={typed.name}
              onInput={({ currentTarget }) => setTyped({ ...typed, name: currentTarget.value })}
            />
          </Field>
          <datalist id="pupils">
            {names.map((name) => (
              <option value={name} />
            ))}
          </datalist>
          <Field label={t.collect.code()}>
            <input
              required
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              value={typed.code}
              onInput={({ currentTarget }) => setTyped({ ...typed, code: currentTarget.value })}
            />
          </Field>
          <Button look="main">{t.collect.add()}</Button>
        </Form>
      )}
    </section>
  );
}
