// The ways for a teacher to say whose a result is.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox } from '../../components/ui/Checkbox';
import { Dialog } from '../../components/ui/Dialog';
import { Select } from '../../components/ui/Field';
import { TextField } from '../../components/ui/TextField';
import { useWords } from '../../components/ui/useWords';
import type { Words } from '../../i18n';
import { nameInSentence } from '../../narration/names';
import { LONGEST_NAME } from '../../state/run/runs';
import { runKey, seatKey } from '../../storage/classes/attempts';
import { filedIn, seatOf } from '../../storage/classes/join';
import { factsOf, useClassPage } from './context';
import type { ClassPageState } from './context';
import type { Owner } from './delivery';
import type { Arrival, Who } from './matching';
import { isSigned, signedName } from './names';
import { tellScore } from './report';

/** The class is named where there is more than one. */
export function tellWho(t: Words, page: ClassPageState, who: Who): string {
  if (who.classId === undefined) return t.whose.later();
  const facts = factsOf(t, page, who);
  const name = who.pupilId ? facts.name : t.whose.newPupil();
  return page.classes.length > 1 ? `${name} · ${facts.class}` : name;
}

interface FieldProps {
  readonly label: string;
  readonly owner: Owner;
  /** For a new pupil, until the teacher types another. */
  readonly name: string;
  /** In place of "Decide later". */
  readonly nobody?: string;
  readonly onChange: (to: Owner) => void;
}

export function WhoField({ label, owner, name, nobody, onChange }: FieldProps): JSX.Element {
  const t = useWords();
  const page = useClassPage();
  const choices: Who[] = page.classes.flatMap(({ one, pupils }) => [
    { classId: one.id },
    ...pupils.map(({ pupil }) => ({ classId: one.id, pupilId: pupil.id })),
  ]);
  const byKey = new Map([{}, ...choices].map((each) => [seatKey(each), each]));
  return (
    <>
      <Select
        label={label}
        value={seatKey(owner)}
        options={[...byKey.keys()]}
        nameOf={(key) => (key === seatKey({}) && nobody) || tellWho(t, page, byKey.get(key) ?? {})}
        onChange={(key) => onChange({ name: owner.name, ...byKey.get(key) })}
      />
      {owner.classId !== undefined && !owner.pupilId && (
        <TextField
          label={t.pupil.name()}
          value={owner.name ?? name}
          maxLength={LONGEST_NAME}
          onChange={(typed) => onChange({ ...owner, name: typed })}
        />
      )}
    </>
  );
}

export function WhoDialog({ result, onClose }: { result: Arrival; onClose: () => void }): JSX.Element {
  const t = useWords();
  const page = useClassPage();
  const [{ copies, others }] = useState(() => {
    const filed = filedIn(page.data.classes);
    const isThisRun = (each: Pick<Arrival, 'run' | 'set'>): boolean => runKey(each) === runKey(result);
    const alike = filed.filter(({ sender, isPartner }) => sender === result.sender && !isPartner);
    return {
      copies: filed.filter(isThisRun).map(seatOf),
      others: isSigned(result.sender) ? alike.filter((each) => !isThisRun(each)) : [],
    };
  });
  const [owner, setOwner] = useState<Owner>(copies[0] ?? {});
  const [partner, setPartner] = useState<Owner>(copies[1] ?? {});
  // If the name misled for this one, it may well have for all that the teacher did not place.
  const [movesOthers, setMovesOthers] = useState(others.every(({ changed }) => changed === 0));
  const strays = others.filter((each) => owner.classId !== undefined && seatKey(seatOf(each)) !== seatKey(owner));

  function save(): void {
    const owners = [owner, { ...partner, name: partner.name ?? '' }];
    // They wait for a moment, and then follow the correction.
    const following = movesOthers ? strays.map((each) => ({ ...each, name: signedName(each.sender), owners: [] })) : [];
    void page.take([...following, { ...result, owners }]);
  }

  return (
    <Dialog id="whose" title={t.whose.title()} confirm={t.learners.save()} onConfirm={save} onClose={onClose}>
      <p class="help">
        {[nameInSentence(result.name), page.titleOf(result.set), tellScore(result)].filter(Boolean).join(' · ')}
      </p>
      <WhoField label={t.grid.pupil()} owner={owner} name={result.name} onChange={setOwner} />
      {owner.classId !== undefined && (
        <WhoField label={t.whose.partner()} owner={partner} name="" nobody={t.whose.alone()} onChange={setPartner} />
      )}
      {strays.length > 0 && (
        <Checkbox label={t.whose.others({ count: strays.length })} isChecked={movesOthers} onChange={setMovesOthers} />
      )}
    </Dialog>
  );
}
