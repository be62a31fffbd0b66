import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useSaved } from '../../browser/useLive';
import { shownAssignments } from '../../components/assignments/handedOut';
import { tellSetError } from '../../components/assignments/link';
import { tellAssignment } from '../../components/assignments/names';
import type { LessonTitles } from '../../components/assignments/names';
import { Select } from '../../components/ui/Field';
import { Alert } from '../../components/ui/Notice';
import { useWords, withLocale } from '../../components/ui/useWords';
import { FORMS } from '../../content/rulesCheck';
import type { Words } from '../../i18n';
import { readAssignment } from '../../state/assignment/assignment';
import { newId } from '../../storage/ids';
import type { Class } from '../../storage/records/classes';
import { records } from '../../storage/registry';
import type { Mistake } from '../../tutor/mistakes';
import { BackupReminder } from './BackupReminder';
import { ClassPicker } from './ClassPicker';
import { Collector, tellRefused } from './Collector';
import { NewsLine } from './NewsLine';
import { OwnResult } from './OwnResult';
import { PupilView } from './PupilView';
import { Questions } from './Questions';
import { Results } from './Results';
import { newClass } from './changes';
import { ClassPageContext } from './context';
import type { ClassPageState } from './context';
import { propose } from './delivery';
import { seenIn } from './followUp';
import { directoryOf, namedIn } from './names';
import { assignmentsIn } from './reading';
import { showingFrom } from './standing';
import { useClassView } from './useClassView';
import { useClasses } from './useClasses';
import { useResultLink } from './useResultLink';
import './class.css';
import './pupils.css';

interface Props {
  readonly titles: LessonTitles;
  /** For each mistake, the items that could show it. */
  readonly showing: Readonly<Record<Mistake, string>>;
}

const CHECKS = FORMS.map((form) => `check=${form}`);
/** Of the assignments that were shown and have no results yet. A typed code is tried against the older ones too. */
const RECENT_OFFERED = 8;

/** Latest first. */
const setsOf = ({ attempts }: Class): string[] => [...new Set(attempts.map(({ set }) => set).reverse())];

function tellSet(t: Words, set: string, titles: LessonTitles): string {
  const reading = readAssignment(set);
  if (!reading.ok) return set;
  const { kind, title, ids } = reading.value;
  return kind === 'puzzles' && !title
    ? t.collect.untitled({ count: ids.length, first: ids[0] })
    : tellAssignment(t, reading.value, titles);
}

export const ClassPage = withLocale(function ClassPage({ titles, showing }: Props): JSX.Element {
  const t = useWords();
  const store = useClasses();
  const { data } = store;
  const place = useClassView();
  const recent = useSaved(records.assignments).assignments;
  const [unsaved] = useState(() => newClass(newId()));
  const [badLink, setBadLink] = useState<string>();
  const open = data.classes.find(({ id }) => id === place.classId) ?? data.classes.at(0) ?? unsaved;
  const classes = useMemo(
    () => [open, ...data.classes.filter((one) => one !== open)].map((one) => ({ one, pupils: namedIn(t, one) })),
    [t, data, open],
  );
  const offered = [
    ...new Set([...setsOf(open), ...recent.slice(0, RECENT_OFFERED), ...CHECKS, place.set ?? CHECKS[0]]),
  ];
  const set = place.set ?? offered[0];

  const ownLink = useResultLink((read) => {
    setBadLink('cause' in read ? tellRefused(t, read) : undefined);
    if ('cause' in read) return store.say();
    const now = records.classes.read();
    // A link says nothing of its class, so only the one class there is can take a new name unasked.
    const only = now.classes.length > 1 ? undefined : (now.classes.at(0) ?? unsaved).id;
    const [receipt] = store.take([propose(now, { ...read, seats: directoryOf(now.classes).find(read.name) }, only)]);
    if (receipt.who.classId !== undefined) place.showClass(receipt.who.classId);
    place.showPupil();
    place.showSet(receipt.set);
  });

  const page: ClassPageState = {
    ...store,
    open,
    classes,
    titleOf: (each) => tellSet(t, each, titles),
    known: () => assignmentsIn([set, ...offered, ...recent, ...shownAssignments(), ...data.classes.flatMap(setsOf)]),
    seen: useMemo(() => seenIn(setsOf(open), recent), [open, recent]),
    shows: useMemo(() => showingFrom(showing), [showing]),
  };
  if (ownLink) return <OwnResult {...ownLink} />;

  const named = classes[0].pupils.find(({ pupil }) => pupil.id === place.pupilId);
  function optionFor(each: string): string {
    const { size } = new Set(open.attempts.filter((attempt) => attempt.set === each).map(({ pupil }) => pupil));
    return size > 0 ? `${page.titleOf(each)} (${size})` : page.titleOf(each);
  }

  return (
    <ClassPageContext.Provider value={page}>
      <div class="class-page">
        <div class="screen-only" hidden={named !== undefined}>
          <div class="class-choices">
            <ClassPicker onOpen={place.showClass} />
            <Select
              label={t.collect.assignment()}
              value={set}
              options={offered}
              nameOf={optionFor}
              onChange={place.showSet}
            />
          </div>
          <Alert>{place.refusal && tellSetError(t, place.refusal)}</Alert>
          <Collector set={set} onShow={place.showSet} />
          <Alert>{!store.news?.receipts && badLink}</Alert>
        </div>
        <NewsLine />
        {named ? (
          <PupilView key={named.pupil.id} named={named} onShow={place.showPupil} />
        ) : (
          <>
            <Questions />
            <Results set={set} onPupil={place.showPupil} />
            <BackupReminder />
          </>
        )}
      </div>
    </ClassPageContext.Provider>
  );
});
