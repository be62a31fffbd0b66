import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { namesGame, readChoice, readQuery } from '../../engine';
import { wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { Button } from '../ui/Button';
import { Handout } from './Handout';
import { useExerciseForm, useLessonForm } from './lessonForms';
import { usePositionForm } from './positionForm';
import { useSetForm } from './setForm';
import type { LessonOutline } from './shares';
import { readAddress, setAddress } from '../../browser/address';
import { useAddress } from '../../browser/useAddress';
import { Alert, Failure } from '../ui/Notice';

const KINDS = ['lesson', 'exercise', 'position', 'set'] as const;
type Kind = (typeof KINDS)[number];

function kindNamedBy(search: string): Kind | undefined {
  const query = readQuery(search);
  const asked = readChoice(query, 'share', KINDS);
  if (asked.ok && asked.value) return asked.value;
  if (query.has('puzzles')) return 'set';
  return namesGame(search) ? 'position' : KINDS.find((kind) => query.has(kind));
}

interface Props {
  readonly locale: Locale;
  readonly lessons: readonly LessonOutline[];
}

export function LinkMaker({ locale, lessons }: Props): JSX.Element {
  const t = wordsFor(locale);
  const address = useAddress();
  const search = address?.search ?? '';
  const [kind = kindNamedBy(search) ?? 'lesson', setKind] = useState<Kind>();

  const { fields, share, problem, failed } = {
    lesson: useLessonForm(t, search, lessons),
    exercise: useExerciseForm(t, search, lessons),
    position: usePositionForm(t, search),
    set: useSetForm(t, search, kind === 'set'),
  }[kind];

  // The address follows the teacher's choices, so that a reload or a bookmark brings back the same puzzles.
  const query = share?.query;
  useLayoutEffect(() => {
    const isDefault = !readAddress().search && query === `lesson=${lessons[0].id}`;
    if (address && query && !isDefault) setAddress({ search: query });
  }, [query, address]);

  return (
    <div class="link-maker">
      <div class="kinds" role="group" aria-label={t.linkMaker.what()}>
        {KINDS.map((each) => (
          <Button isPressed={each === kind} onClick={() => setKind(each)}>
            {t.linkMaker[each]()}
          </Button>
        ))}
      </div>
      <div key={kind}>{fields}</div>
      <Alert>{problem}</Alert>
      {failed && <Failure t={t} task={failed} text={t.setLink.notLoaded()} />}
      {share && <Handout t={t} share={share} isLive={address !== undefined} />}
    </div>
  );
}
