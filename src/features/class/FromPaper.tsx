import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { Checkbox } from '../../components/ui/Checkbox';
import { Select } from '../../components/ui/Field';
import { Form } from '../../components/ui/Form';
import { TextField } from '../../components/ui/TextField';
import { useWords } from '../../components/ui/useWords';
import { FORMS } from '../../content/rulesCheck';
import { formatAssignment, itemsOf } from '../../state/assignment/assignment';
import type { Assignment } from '../../state/assignment/assignment';
import { markOf, newRunId } from '../../state/assignment/code';
import { LONGEST_NAME } from '../../state/run/runs';
import { useClassPage } from './context';
import type { Delivery } from './delivery';
import { directoryOf, tidyName } from './names';

const NEW_PUPIL = '';

/** A rules check that was marked on paper. It goes down the class's list, one pupil after another. */
export function FromPaper({ add }: { add: (deliveries: readonly Delivery[]) => void }): JSX.Element {
  const t = useWords();
  const { open, classes, known } = useClassPage();
  const [form, setForm] = useState(() => FORMS.find((each) => known()[0]?.ids[0] === each) ?? FORMS[0]);
  const [chosen, setChosen] = useState<string>();
  const [name, setName] = useState('');
  const [right, setRight] = useState<readonly number[]>([]);
  const root = useRef<HTMLDivElement>(null);

  const check: Assignment = { kind: 'check', ids: [form], title: '' };
  const [set, items] = [formatAssignment(check), itemsOf(check)];
  const labels = new Map(classes[0].pupils.map(({ pupil, label }) => [pupil.id, label]));
  const due = [...labels.keys()].find((id) => open.attempts.every((each) => each.pupil !== id || each.set !== set));
  const pupilId = chosen === NEW_PUPIL || labels.has(chosen ?? '') ? chosen : due;
  const isNameless = !pupilId && !tidyName(name);

  function submit(ticks: readonly number[]): void {
    if (isNameless) return root.current?.querySelector('input')?.focus();
    const marks = items
      .map((item, place) => markOf(item, { outcome: ticks.includes(place) ? 'first' : 'missed' }))
      .join('');
    const [named, another] = directoryOf([open]).named(name);
    const owner = pupilId ? { classId: open.id, pupilId } : (named ?? { classId: open.id });
    const owners = !pupilId && another ? [] : [owner];
    add([{ run: newRunId(), marks, set, name: pupilId ? '' : tidyName(name), owners }]);
    setChosen(undefined);
    setName('');
    setRight([]);
  }

  return (
    <div ref={root}>
      <Form class="from-paper" onSubmit={() => right.length > 0 && submit(right)}>
        <div class="actions">
          <Select
            label={t.collect.whichCheck()}
            value={form}
            options={FORMS}
            nameOf={(each) => t.check.title({ form: each.toUpperCase() })}
            onChange={setForm}
          />
          {labels.size > 0 && (
            <Select
              label={t.grid.pupil()}
              value={pupilId ?? NEW_PUPIL}
              options={[...labels.keys(), NEW_PUPIL]}
              nameOf={(id) => labels.get(id) ?? t.whose.newPupil()}
              onChange={setChosen}
            />
          )}
          {!pupilId && <TextField label={t.pupil.name()} value={name} maxLength={LONGEST_NAME} onChange={setName} />}
        </div>
        <fieldset class="actions">
          <legend>{t.collect.tickRight()}</legend>
          {items.map((_, place) => (
            <Checkbox
              label={String(place + 1)}
              isChecked={right.includes(place)}
              onChange={(isRight) =>
                setRight((others) => (isRight ? [...others, place] : others.filter((each) => each !== place)))
              }
            />
          ))}
        </fieldset>
        <div class="actions">
          {/* A second press must not give the next pupil an empty paper. */}
          <Button look="main" isDisabled={right.length === 0}>
            {t.collect.add()}
          </Button>
          <Button look="quiet" onClick={() => setRight(items.map((_, place) => place))}>
            {t.collect.allRight()}
          </Button>
          <Button look="quiet" isDisabled={right.length > 0} onClick={() => submit([])}>
            {t.collect.noneRight()}
          </Button>
        </div>
      </Form>
    </div>
  );
}
