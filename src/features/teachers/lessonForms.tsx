import { useState } from 'preact/hooks';
import { Select } from '../../components/ui/Field';
import { useWords } from '../../components/ui/useWords';
import { readChoice, readQuery } from '../../engine/core';
import { tellNotationError } from '../../narration/notation';
import type { Form } from './form';
import { shareExercise, shareLesson } from './shares';
import type { LessonOutline, Titled } from './shares';

interface Picked {
  /** Empty when the link names one that does not exist. */
  readonly id: string;
  readonly problem?: string;
  readonly pick: (id: string) => void;
}

/** What the teacher picked, or else what the link names, or else the first. */
function usePicked(search: string, name: string, options: readonly Titled[]): Picked {
  const t = useWords();
  const [picked, pick] = useState<string>();
  if (picked) return { id: picked, pick };
  const ids = options.map(({ id }) => id);
  const linked = readChoice(readQuery(search), name, ids);
  if (linked.ok) return { id: linked.value ?? ids[0], pick };
  const { error } = linked;
  const problem = error.code === 'unknown-value' ? t.linkMaker.unknown(error) : tellNotationError(t, error);
  return { id: '', problem, pick };
}

export function useLessonForm(search: string, lessons: readonly LessonOutline[]): Form {
  const t = useWords();
  const { id, problem, pick } = usePicked(search, 'lesson', lessons);
  const lesson = lessons.find((each) => each.id === id);
  const fields = (
    <div class="choosing">
      <Select
        label={t.linkMaker.whichLesson()}
        value={id}
        options={lessons.map((each) => each.id)}
        nameOf={(option) => {
          const index = lessons.findIndex((each) => each.id === option);
          return t.linkMaker.numbered({ number: index + 1, title: lessons[index].title });
        }}
        onChange={pick}
      />
    </div>
  );
  return { fields, problem, share: lesson && shareLesson(lesson) };
}

export function useExerciseForm(search: string, lessons: readonly LessonOutline[]): Form {
  const t = useWords();
  const all = lessons.flatMap((lesson, lessonIndex) =>
    lesson.exercises.map((exercise, index) => ({ ...exercise, lesson, number: `${lessonIndex + 1}.${index + 1}` })),
  );
  const byId = Object.fromEntries(all.map((each) => [each.id, each]));
  const { id, problem, pick } = usePicked(search, 'exercise', all);
  const exercise = all.find((each) => each.id === id);
  const fields = (
    <div class="choosing">
      <Select
        label={t.linkMaker.whichExercise()}
        value={id}
        options={Object.keys(byId)}
        nameOf={(option) => `${byId[option].number} ${byId[option].title}`}
        groupOf={(option) => byId[option].lesson.title}
        onChange={pick}
      />
    </div>
  );
  return { fields, problem, share: exercise && shareExercise(exercise.lesson, exercise) };
}
