import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { address } from '../../browser/address';
import { useOpeningSearch } from '../../browser/useLive';
import { assignmentOf, tellSetError } from '../../components/assignments/link';
import type { LessonTitles } from '../../components/assignments/names';
import { Checkbox } from '../../components/ui/Checkbox';
import { Alert, Failure } from '../../components/ui/Notice';
import { TextField } from '../../components/ui/TextField';
import { useWords, withLocale } from '../../components/ui/useWords';
import { assignedLessons } from '../../content/assignedLessons';
import { THEMES } from '../../content/puzzles';
import { FORMS, PASS_MARK } from '../../content/rulesCheck';
import type { Words } from '../../i18n';
import { LONGEST_TITLE, kindNamedIn, linkQuery, readAssignment } from '../../state/assignment/assignment';
import type { Assignment } from '../../state/assignment/assignment';
import { Handout } from './Handout';
import { SetOptions } from './SetOptions';
import { useDraftSet } from './useDraftSet';

/** One link holds one kind of work. Puzzles are drawn by `useDraftSet`, so they have no `ids` here. */
interface Ticked {
  readonly kind?: Assignment['kind'];
  readonly ids: readonly string[];
  readonly title?: string;
  readonly problem?: string;
}

function tickedIn(t: Words, search: string): Ticked {
  const kind = kindNamedIn(search);
  if (!kind) return /[?&]share=check/.test(search) ? { kind: 'check', ids: [FORMS[0]] } : { ids: [] };
  const linked = readAssignment(search);
  return linked.ok ? linked.value : { kind, ids: [], problem: tellSetError(t, linked.error) };
}

interface TicksProps<Id> {
  readonly id?: string;
  readonly legend: string;
  readonly options: readonly Id[];
  readonly ticked: readonly Id[];
  readonly nameOf: (id: Id) => string;
  readonly onChange: (ticked: Id[], last: Id) => void;
}

function Ticks<Id>({ id, legend, options, ticked, nameOf, onChange }: TicksProps<Id>): JSX.Element {
  const toggle = (option: Id, isOn: boolean): void =>
    onChange(
      options.filter((each) => (each === option ? isOn : ticked.includes(each))),
      option,
    );
  return (
    <fieldset id={id} class="ticks">
      <legend>{legend}</legend>
      {options.map((option) => (
        <Checkbox
          label={nameOf(option)}
          isChecked={ticked.includes(option)}
          onChange={(isOn) => toggle(option, isOn)}
        />
      ))}
    </fieldset>
  );
}

/** Makes an assignment's link. Nothing is ticked until the teacher, or the address, says what. */
export const LinkMaker = withLocale(function LinkMaker({ titles }: { titles: LessonTitles }): JSX.Element {
  const t = useWords();
  const search = useOpeningSearch() ?? '';
  const linked = tickedIn(t, search);
  const [made, setMade] = useState<Ticked>();
  const [title = linked.title ?? '', setTitle] = useState<string>();
  const { kind, ids, problem } = made ?? linked;
  const set = useDraftSet(search);
  const draft = kind === 'puzzles' ? set : undefined;
  const ofKind = (wanted: Assignment['kind']): readonly string[] => (kind === wanted ? ids : []);

  const listed = kind && ids.length > 0 ? { kind, ids, title: kind === 'check' ? '' : title } : undefined;
  const assignment = draft ? draft.puzzles && assignmentOf({ puzzles: draft.puzzles, title }) : listed;

  // The address follows the teacher's choices, so that a reload or a bookmark brings back the same puzzles.
  const query = assignment ? linkQuery(assignment) : made && '';
  useLayoutEffect(() => void (query !== undefined && address.replace({ search: query })), [query]);

  return (
    <div class="link-maker" data-kind={kind}>
      <Ticks
        legend={t.linkMaker.lessons()}
        options={Object.keys(titles).filter((id) => id in assignedLessons)}
        ticked={ofKind('lessons')}
        nameOf={(id) => titles[id]}
        onChange={(lessons) => setMade({ kind: 'lessons', ids: lessons })}
      />
      <Ticks
        id="worksheet"
        legend={t.linkMaker.set()}
        options={THEMES}
        ticked={draft?.recipe.themes ?? []}
        nameOf={(theme) => t.themes[theme]()}
        onChange={(themes) => {
          setMade({ kind: 'puzzles', ids: [] });
          set.redraw({ themes });
        }}
      />
      <div>
        <Ticks<string>
          legend={t.linkMaker.check()}
          options={FORMS}
          ticked={ofKind('check')}
          nameOf={(form) => (form === 'a' ? t.linkMaker.before() : t.linkMaker.after())}
          onChange={(forms, last) => setMade({ kind: 'check', ids: forms.filter((form) => form === last) })}
        />
        <p class="help">{t.linkMaker.checkHelp({ mark: PASS_MARK })}</p>
      </div>
      <div class="made">
        {draft && <SetOptions {...draft} />}
        {kind && kind !== 'check' && (
          <TextField label={t.linkMaker.title()} value={title} maxLength={LONGEST_TITLE} onChange={setTitle} />
        )}
        <Alert>{draft?.problem ?? problem}</Alert>
        {draft?.failed && <Failure task={draft.failed} text={t.setLink.notLoaded()} />}
        {assignment && <Handout {...{ assignment, titles }} />}
      </div>
    </div>
  );
});
