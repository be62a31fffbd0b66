// The ways for a teacher to say whose a result is.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../components/ui/Dialog';
import { Select } from '../../components/ui/Field';
import { TextField } from '../../components/ui/TextField';
import { useWords } from '../../components/ui/useWords';
import type { Words } from '../../i18n';
import { LONGEST_NAME } from '../../state/run/runs';
import { factsOf, useClassPage } from './context';
import type { ClassPageState } from './context';
import type { Delivery, Who } from './delivery';

/** The class is named where there is more than one. */
export function tellWho(t: Words, page: ClassPageState, who: Who): string {
  if (who.classId === undefined) return t.whose.later();
  const facts = factsOf(t, page, who);
  const name = who.pupilId ? facts.name : t.whose.newPupil();
  return page.classes.length > 1 ? `${name} · ${facts.class}` : name;
}

const keyOf = ({ classId, pupilId }: Who): string => (classId === undefined ? '' : `${classId}/${pupilId ?? ''}`);

export function WhoField({
  delivery,
  onChange,
}: {
  delivery: Delivery;
  onChange: (to: Delivery) => void;
}): JSX.Element {
  const t = useWords();
  const page = useClassPage();
  const { who, name } = delivery;
  const choices: Who[] = page.classes.flatMap(({ one, pupils }) => [
    { classId: one.id },
    ...pupils.map(({ pupil }) => ({ classId: one.id, pupilId: pupil.id })),
  ]);
  const byKey = new Map([{}, ...choices].map((each) => [keyOf(each), each]));
  return (
    <>
      <Select
        label={t.grid.pupil()}
        value={keyOf(who)}
        options={[...byKey.keys()]}
        nameOf={(key) => tellWho(t, page, byKey.get(key) ?? {})}
        onChange={(key) => onChange({ ...delivery, who: byKey.get(key) ?? {} })}
      />
      {who.classId !== undefined && !who.pupilId && (
        <TextField
          label={t.pupil.name()}
          value={name}
          maxLength={LONGEST_NAME}
          onChange={(typed) => onChange({ ...delivery, name: typed })}
        />
      )}
    </>
  );
}

export function WhoDialog({ delivery, onClose }: { delivery: Delivery; onClose: () => void }): JSX.Element {
  const t = useWords();
  const page = useClassPage();
  const [draft, setDraft] = useState(delivery);
  return (
    <Dialog
      id="whose"
      title={t.whose.title()}
      confirm={t.learners.save()}
      onConfirm={() => page.take([draft])}
      onClose={onClose}
    >
      <p class="help">{page.titleOf(delivery.set)}</p>
      <WhoField delivery={draft} onChange={setDraft} />
    </Dialog>
  );
}
