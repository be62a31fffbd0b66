import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { namesGame, readChoice, readQuery } from '../../engine';
import { wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { Button } from '../Button';
import { Handout } from './Handout';
import { useExerciseForm, useLessonForm } from './lessonForms';
import { usePositionForm } from './positionForm';
import { useSetForm } from './setForm';
import type { LessonOutline } from './shares';

const KINDS = ['lesson', 'exercise', 'position', 'set'] as const;
type Kind = (typeof KINDS)[number];

/** Safari stops a page that rewrites its address too often, so typing waits this many milliseconds. */
const ADDRESS_DELAY = 300;

function kindNamedBy(search: string): Kind | undefined {
  const query = readQuery(search);
  const asked = readChoice(query, 'share', KINDS);
  if (asked.ok && asked.value) return asked.value;
  if (query.has('puzzles')) return 'set';
  return namesGame(search) ? 'position' : KINDS.find((kind) => query.has(kind));
}

export function LinkMaker({ locale, lessons }: { locale: Locale; lessons: readonly LessonOutline[] }): JSX.Element {
  const t = wordsFor(locale);
  const [{ search, origin }, setAddress] = useState({ search: '', origin: '' });
  useLayoutEffect(() => setAddress({ search: location.search, origin: location.origin }), []);
  const [kind = kindNamedBy(search) ?? 'lesson', setKind] = useState<Kind>();

  const { fields, share, problem } = {
    lesson: useLessonForm(t, search, lessons),
    exercise: useExerciseForm(t, search, lessons),
    position: usePositionForm(t, search),
    set: useSetForm(t, search, kind === 'set'),
  }[kind];

  // The address follows the teacher's choices, so that a reload or a bookmark brings back the same puzzles.
  const query = share?.query;
  useEffect(() => {
    const isDefault = !location.search && query === `lesson=${lessons[0].id}`;
    if (!origin || !query || isDefault) return undefined;
    const timer = setTimeout(() => history.replaceState(null, '', `?${query}${location.hash}`), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [query]);

  return (
    <div class="card link-maker">
      <div class="kinds" role="group" aria-label={t.linkMaker.what()}>
        {KINDS.map((each) => (
          <Button isPressed={each === kind} onClick={() => setKind(each)}>
            {t.linkMaker[each]()}
          </Button>
        ))}
      </div>
      <div key={kind}>{fields}</div>
      <p role="alert" class="alert">
        {problem}
      </p>
      {share && <Handout t={t} share={share} origin={origin} />}
    </div>
  );
}
