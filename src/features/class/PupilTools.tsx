import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { Dialog } from '../../components/ui/Dialog';
import { Select } from '../../components/ui/Field';
import { TextField } from '../../components/ui/TextField';
import { useWords } from '../../components/ui/useWords';
import { nameInSentence } from '../../narration/names';
import { LONGEST_NAME } from '../../state/run/runs';
import type { Pupil, Seat } from '../../storage/classes/types';
import { mergePupil, movePupil, removePupil, renamePupil } from './changes';
import { factsOf, useClassPage } from './context';
import { nameOfClass, parseName, tidyName } from './names';

const LONGEST_ALIASES = 10 * LONGEST_NAME;

function Renaming({ pupil, seat, onClose }: { pupil: Pupil; seat: Seat; onClose: () => void }): JSX.Element {
  const t = useWords();
  const page = useClassPage();
  const [typed, setTyped] = useState({ name: pupil.name, aliases: pupil.aliases.join('; ') });
  const name = parseName(typed.name);
  const save = (): void =>
    page.act(
      renamePupil(seat, name, typed.aliases.split(';').map(tidyName)),
      t.news.renamed({ ...factsOf(t, page, seat), other: nameInSentence(name.name) }),
    );
  return (
    <Dialog
      id="pupil"
      title={t.pupil.rename()}
      confirm={name.name && t.learners.save()}
      onConfirm={save}
      onClose={onClose}
    >
      <TextField
        label={t.pupil.name()}
        value={typed.name}
        maxLength={LONGEST_NAME}
        onChange={(text) => setTyped({ ...typed, name: text })}
      />
      {pupil.aliases.length > 0 && (
        <TextField
          label={t.pupil.aliases()}
          value={typed.aliases}
          maxLength={LONGEST_ALIASES}
          onChange={(aliases) => setTyped({ ...typed, aliases })}
        />
      )}
    </Dialog>
  );
}

interface ChoosingProps {
  readonly title: string;
  readonly label: string;
  /** Names by id. */
  readonly options: ReadonlyMap<string, string>;
  readonly onChosen: (id: string, name: string) => void;
  readonly onClose: () => void;
}

function Choosing({ title, label, options, onChosen, onClose }: ChoosingProps): JSX.Element {
  const [id, setId] = useState([...options.keys()][0]);
  const nameOf = (each: string): string => options.get(each) ?? '';
  return (
    <Dialog id="pupil" title={title} confirm={title} onConfirm={() => onChosen(id, nameOf(id))} onClose={onClose}>
      <Select label={label} value={id} options={[...options.keys()]} nameOf={nameOf} onChange={setId} />
    </Dialog>
  );
}

/** None of these asks twice, since each can be undone. */
export function PupilTools({ pupil, onShow }: { pupil: Pupil; onShow: (id?: string) => void }): JSX.Element {
  const t = useWords();
  const page = useClassPage();
  const [asking, ask] = useState<'rename' | 'merge' | 'move'>();
  const [{ pupils }, ...others] = page.classes;
  const seat = { classId: page.open.id, pupilId: pupil.id };
  const facts = factsOf(t, page, seat);
  const classmates = new Map(pupils.filter((each) => each.pupil !== pupil).map((each) => [each.pupil.id, each.label]));
  const classes = new Map(others.map(({ one }) => [one.id, nameOfClass(t, one)]));
  const onClose = (): void => ask(undefined);
  const button = (kind: NonNullable<typeof asking>): JSX.Element => (
    <Button look="quiet" onClick={() => ask(kind)}>
      {t.pupil[kind]()}
    </Button>
  );

  function merge(id: string, other: string): void {
    page.act(mergePupil(seat, id), t.news.merged({ ...facts, other }));
    onShow(id);
  }
  function leave(...change: Parameters<typeof page.act>): void {
    page.act(...change);
    onShow();
  }

  return (
    <div class="actions pupil-tools screen-only">
      {button('rename')}
      {classmates.size > 0 && button('merge')}
      {classes.size > 0 && button('move')}
      <Button look="quiet" onClick={() => leave(removePupil(seat), t.news.removed(facts))}>
        {t.pupil.removePupil()}
      </Button>
      {asking === 'rename' && <Renaming {...{ pupil, seat, onClose }} />}
      {asking === 'merge' && (
        <Choosing
          title={t.pupil.merge()}
          label={t.pupil.sameAs(facts)}
          options={classmates}
          onChosen={merge}
          onClose={onClose}
        />
      )}
      {asking === 'move' && (
        <Choosing
          title={t.pupil.move()}
          label={t.pupil.moveTo(facts)}
          options={classes}
          onChosen={(id, other) => leave(movePupil(seat, id), t.news.moved({ ...facts, other }))}
          onClose={onClose}
        />
      )}
    </div>
  );
}
