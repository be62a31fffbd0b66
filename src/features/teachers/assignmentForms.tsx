import { useState } from 'preact/hooks';
import { tellSetError } from '../../components/assignments/link';
import { Checkbox } from '../../components/ui/Checkbox';
import { Select } from '../../components/ui/Field';
import { TextField } from '../../components/ui/TextField';
import { useWords } from '../../components/ui/useWords';
import { assignedLessons } from '../../content/assignedLessons';
import { FORMS, PASS_MARK } from '../../content/rulesCheck';
import { LONGEST_TITLE, kindNamedIn, readAssignment } from '../../state/assignment/assignment';
import type { Assignment } from '../../state/assignment/assignment';
import type { Form } from './form';
import { shareAssignment } from './shares';
import type { Titled } from './shares';

interface Draft {
  readonly assignment: Assignment;
  readonly problem?: string;
  readonly change: (to: Partial<Assignment>) => void;
}

/** What the teacher made, or else what the link names, or else `usual`. */
function useDraft(search: string, usual: Assignment): Draft {
  const t = useWords();
  const [made, setMade] = useState<Assignment>();
  const linked = !made && kindNamedIn(search) === usual.kind ? readAssignment(search) : undefined;
  const unlinked = linked ? { ...usual, ids: [] } : usual;
  const assignment = made ?? (linked?.ok ? linked.value : unlinked);
  const problem = linked?.ok === false ? tellSetError(t, linked.error) : undefined;
  return { assignment, problem, change: (to) => setMade({ ...assignment, ...to }) };
}

export function useLessonsForm(search: string, all: readonly Titled[]): Form {
  const t = useWords();
  const lessons = all.filter(({ id }) => id in assignedLessons);
  const { assignment, problem, change } = useDraft(search, { kind: 'lessons', ids: [lessons[0].id], title: '' });
  const { ids, title } = assignment;
  const toggle = (lesson: string, isOn: boolean): void =>
    change({ ids: lessons.map(({ id }) => id).filter((id) => (id === lesson ? isOn : ids.includes(id))) });
  const fields = (
    <div class="choosing">
      <fieldset class="theme-choices">
        <legend>{t.linkMaker.whichLessons()}</legend>
        {lessons.map((lesson) => (
          <Checkbox
            label={lesson.title}
            isChecked={ids.includes(lesson.id)}
            onChange={(isOn) => toggle(lesson.id, isOn)}
          />
        ))}
      </fieldset>
      <TextField
        label={t.linkMaker.title()}
        value={title}
        maxLength={LONGEST_TITLE}
        onChange={(typed) => change({ title: typed })}
      />
    </div>
  );
  if (ids.length === 0) return { fields, problem: problem ?? t.linkMaker.noLesson() };
  return {
    fields,
    share: shareAssignment(t, assignment, Object.fromEntries(all.map((each) => [each.id, each.title]))),
  };
}

export function useCheckForm(search: string): Form {
  const t = useWords();
  const { assignment, problem, change } = useDraft(search, { kind: 'check', ids: [FORMS[0]], title: '' });
  const fields = (
    <div class="choosing">
      <Select<string>
        label={t.linkMaker.whichForm()}
        value={assignment.ids[0] ?? ''}
        options={FORMS}
        nameOf={(form) => (form === 'a' ? t.linkMaker.before() : t.linkMaker.after())}
        onChange={(form) => change({ ids: [form] })}
      />
      <p class="help">{t.linkMaker.checkHelp({ mark: PASS_MARK })}</p>
    </div>
  );
  return { fields, problem, share: problem ? undefined : shareAssignment(t, assignment) };
}
