import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { address } from '../../browser/address';
import { listen } from '../../browser/events';
import { useOpeningSearch } from '../../browser/useLive';
import { Button } from '../../components/ui/Button';
import type { Look } from '../../components/ui/Button';
import { Alert, Failure } from '../../components/ui/Notice';
import { useWords, withLocale } from '../../components/ui/useWords';
import { namesGame, readChoice, readQuery } from '../../engine/core';
import { Handout } from './Handout';
import { useCheckForm, useLessonsForm } from './assignmentForms';
import { useExerciseForm, useLessonForm } from './lessonForms';
import { usePositionForm } from './positionForm';
import { useSetForm } from './setForm';
import type { LessonOutline } from './shares';

const ASSIGNED = ['lessons', 'set', 'check'] as const;
/** These bring no results back. */
const SHOWN = ['lesson', 'exercise', 'position'] as const;
const KINDS = [...ASSIGNED, ...SHOWN];
type Kind = (typeof KINDS)[number];

function kindNamedBy(search: string): Kind | undefined {
  const query = readQuery(search);
  const asked = readChoice(query, 'share', KINDS);
  if (asked.ok && asked.value) return asked.value;
  if (query.has('puzzles')) return 'set';
  return namesGame(search) ? 'position' : KINDS.find((kind) => query.has(kind));
}

interface Props {
  readonly lessons: readonly LessonOutline[];
}

export const LinkMaker = withLocale(function LinkMaker({ lessons }: Props): JSX.Element {
  const t = useWords();
  const opening = useOpeningSearch();
  const [search, isLive] = [opening ?? '', opening !== undefined];
  const [kind = kindNamedBy(search) ?? 'lessons', setKind] = useState<Kind>();
  // The worksheet's tile leads here within the page, so that a set in the making is kept.
  useLayoutEffect(() => {
    const follow = (): void => void (address.hash === '#worksheet' && setKind('set'));
    follow();
    return listen(['hashchange'], follow);
  }, []);

  const { fields, share, problem, failed } = {
    lessons: useLessonsForm(search, lessons),
    check: useCheckForm(search),
    lesson: useLessonForm(search, lessons),
    exercise: useExerciseForm(search, lessons),
    position: usePositionForm(search),
    set: useSetForm(search, kind === 'set'),
  }[kind];

  // The address follows the teacher's choices, so that a reload or a bookmark brings back the same puzzles.
  const query = share?.query;
  useLayoutEffect(() => {
    const isDefault = !address.search && query === `lessons=${lessons[0].id}`;
    if (isLive && query && !isDefault) address.replace({ search: query });
  }, [query, isLive, lessons]);

  const choice = (each: Kind, look: Look): JSX.Element => (
    <Button look={look} isPressed={each === kind} onClick={() => setKind(each)}>
      {t.linkMaker[each]()}
    </Button>
  );

  return (
    <div class="link-maker" id="worksheet">
      <div class="kinds" role="group" aria-label={t.linkMaker.what()}>
        {ASSIGNED.map((each) => choice(each, 'plain'))}
      </div>
      <div class="actions" role="group" aria-labelledby="only-show">
        <span class="help" id="only-show">
          {t.linkMaker.onlyShow()}
        </span>
        {SHOWN.map((each) => choice(each, 'quiet'))}
      </div>
      <div key={kind}>{fields}</div>
      <Alert>{problem}</Alert>
      {failed && <Failure task={failed} text={t.setLink.notLoaded()} />}
      {share && <Handout share={share} isLive={isLive} />}
    </div>
  );
});
