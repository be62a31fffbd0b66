import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useSaved } from '../../browser/useLive';
import { shownAssignments } from '../../components/assignments/handedOut';
import { tellSetError } from '../../components/assignments/link';
import { tellAssignment } from '../../components/assignments/names';
import type { LessonTitles } from '../../components/assignments/names';
import { Button } from '../../components/ui/Button';
import { Select } from '../../components/ui/Field';
import { Alert } from '../../components/ui/Notice';
import { useWords, withLocale } from '../../components/ui/useWords';
import { FORMS } from '../../content/rulesCheck';
import type { Words } from '../../i18n';
import { readAssignment } from '../../state/assignment/assignment';
import { newId } from '../../storage/ids';
import type { Class, Classroom } from '../../storage/classes/types';
import { records } from '../../storage/registry';
import type { Mistake } from '../../tutor/mistakes';
import { BackupReminder } from './BackupReminder';
import { ClassPicker } from './ClassPicker';
import { Collector, tellRefused } from './Collector';
import { Locked } from './Locked';
import { NewsLine } from './NewsLine';
import { OwnResult } from './OwnResult';
import { PupilView } from './PupilView';
import { Questions } from './Questions';
import { RecentlyDeleted } from './RecentlyDeleted';
import { Results } from './Results';
import { PinTools, SharingQuestion } from './Sharing';
import { newClass } from './changes';
import { ClassPageContext, useClassPage } from './context';
import type { ClassPageState } from './context';
import { seenIn } from './followUp';
import { namedIn } from './names';
import { assignmentsIn } from './reading';
import { arrivalOf } from './reading/codes';
import type { Refused } from './reading/codes';
import { showingFrom } from './standing';
import { useClassView, useOpenClass } from './useClassView';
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

/** A link that was refused, and changes that are not saved. */
function Troubles({ refused }: { refused?: Refused }): JSX.Element {
  const t = useWords();
  const { news, trouble, say, run } = useClassPage();
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Once for each link: the last one's news is not about it.
  useLayoutEffect(() => refused && say(), [refused]);
  return (
    <div class="screen-only">
      <Alert>{refused && !news?.receipts && tellRefused(t, refused)}</Alert>
      <Alert>
        {trouble && (
          <>
            {t.notSaved[trouble]()} <Button onClick={() => void run()}>{t.page.retry()}</Button>
          </>
        )}
      </Alert>
    </div>
  );
}

export const ClassPage = withLocale(function ClassPage({ titles, showing }: Props): JSX.Element {
  const t = useWords();
  const store = useClasses();
  const { data } = store;
  const place = useClassView();
  const recent = useSaved(records.assignments).assignments;
  const [unsaved] = useState(() => newClass(newId()));
  const open = useOpenClass(data.classes, place.classId) ?? unsaved;
  const classes = useMemo(
    () => [open, ...data.classes.filter((one) => one !== open)].map((one) => ({ one, pupils: namedIn(t, one) })),
    [t, data, open],
  );
  const offered = [
    ...new Set([...setsOf(open), ...recent.slice(0, RECENT_OFFERED), ...CHECKS, place.set ?? CHECKS[0]]),
  ];
  const set = place.set ?? offered[0];

  const link = useResultLink(async (read) => {
    // A link says nothing of its class, so only the one class there is can take a new name unasked.
    const onlyIn = (now: Classroom): string | undefined =>
      now.classes.length > 1 ? undefined : (now.classes.at(0) ?? unsaved).id;
    const [{ seats }] = await store.take([arrivalOf(read)], onlyIn);
    if (seats.length > 0) place.showClass(seats[0].classId);
    place.showPupil();
    place.showSet(read.sets[0]);
  }, !store.trouble);

  const page: ClassPageState = {
    ...store,
    open,
    classes,
    titleOf: (each) => tellSet(t, each, titles),
    known: () => assignmentsIn([set, ...offered, ...recent, ...shownAssignments(), ...data.classes.flatMap(setsOf)]),
    seen: useMemo(() => seenIn(setsOf(open), recent), [open, recent]),
    shows: useMemo(() => showingFrom(showing), [showing]),
  };
  if (link.held) return <OwnResult {...link.held} />;

  if (store.isLocked)
    return (
      <ClassPageContext.Provider value={page}>
        <Troubles refused={link.refused} />
        <Locked delivered={link.delivered} />
      </ClassPageContext.Provider>
    );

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
        </div>
        <Troubles refused={link.refused} />
        <NewsLine />
        {named && <PupilView key={named.pupil.id} named={named} onShow={place.showPupil} />}
        {!named && store.isLoaded && (
          <>
            {!link.isOwn && <SharingQuestion />}
            <Questions />
            <Results set={set} onPupil={place.showPupil} />
            <BackupReminder />
            <RecentlyDeleted />
            <PinTools />
          </>
        )}
      </div>
    </ClassPageContext.Provider>
  );
});
