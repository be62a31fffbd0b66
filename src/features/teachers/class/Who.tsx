// The ways for a teacher to say whose a result is.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../../components/assignments/runs';
import { Dialog } from '../../../components/ui/Dialog';
import { Select } from '../../../components/ui/Field';
import { TextField } from '../../../components/ui/TextField';
import { useWords } from '../../../components/ui/useWords';
import type { Words } from '../../../i18n';
import type { Delivery, Who } from './delivery';
import { factsOf, useRoom } from './room';
import type { Room } from './room';

/** The class is named where there is more than one. */
export function tellWho(t: Words, room: Room, who: Who): string {
  if (who.classId === undefined) return t.whose.later();
  const facts = factsOf(t, room, who);
  const name = who.pupilId ? facts.name : t.whose.newPupil();
  return room.classes.length > 1 ? `${name} · ${facts.class}` : name;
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
  const room = useRoom();
  const { who, name } = delivery;
  const choices: Who[] = room.classes.flatMap(({ one, pupils }) => [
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
        nameOf={(key) => tellWho(t, room, byKey.get(key) ?? {})}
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
  const room = useRoom();
  const [draft, setDraft] = useState(delivery);
  return (
    <Dialog
      id="whose"
      title={t.whose.title()}
      confirm={t.learners.save()}
      onConfirm={() => room.take([draft])}
      onClose={onClose}
    >
      <p class="help">{room.titleOf(delivery.set)}</p>
      <WhoField delivery={draft} onChange={setDraft} />
    </Dialog>
  );
}
