import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { address } from '../../browser/address';
import { useOpeningSearch } from '../../browser/useLive';
import { assignmentOf, tellSetError } from '../../components/assignments/link';
import type { LessonTitles } from '../../components/assignments/names';
import { Button } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { Alert, Failure } from '../../components/ui/Notice';
import { TextField } from '../../components/ui/TextField';
import { goTo } from '../../components/ui/focus';
import { useWords, withLocale } from '../../components/ui/useWords';
import { assignedLessons } from '../../content/assignedLessons';
import { THEMES } from '../../content/puzzles';
import { FORMS, PASS_MARK } from '../../content/rulesCheck';
import type { Words } from '../../i18n';
import { LONGEST_TITLE, kindNamedIn, linkQuery, readAssignment } from '../../state/assignment/assignment';
import type { Assignment } from '../../state/assignment/assignment';
import { Handout } from './Handout';
import { SetOptions } from './SetOptions';
import { Ticks } from './Ticks';
import { useDraftSet } from './useDraftSet';
import type { DraftSet } from './useDraftSet';

/** One link holds one kind of work. Puzzles are drawn by `useDraftSet`, so they have no `ids` here. */
interface Ticked {
  readonly kind?: Assignment['kind'];
  readonly ids: readonly string[];
  readonly problem?: string;
}

function tickedIn(t: Words, search: string): Ticked & { title: string } {
  const kind = kindNamedIn(search);
  if (!kind)
    return /[?&]share=check/.test(search) ? { kind: 'check', ids: [FORMS[0]], title: '' } : { ids: [], title: '' };
  const linked = readAssignment(search);
  return linked.ok ? linked.value : { kind, ids: [], title: '', problem: tellSetError(t, linked.error) };
}

function assignmentFrom({ kind, ids }: Ticked, { puzzles }: DraftSet, title: string): Assignment | undefined {
  if (kind === 'puzzles') return puzzles && assignmentOf({ puzzles, title });
  return kind && ids.length > 0 ? { kind, ids, title: kind === 'check' ? '' : title } : undefined;
}

/** It stays at the foot of the window while the link is below it. */
function ToLink({ isReady }: { isReady: boolean }): JSX.Element {
  const t = useWords();
  if (!isReady) return <p class="to-link help">{t.linkMaker.tick()}</p>;
  return (
    <p class="to-link ready">
      <Button onClick={() => goTo('.handout')}>
        {t.linkMaker.ready()}
        <Icon name="down" />
      </Button>
    </p>
  );
}

function Puzzles(set: DraftSet): JSX.Element {
  const t = useWords();
  return (
    <>
      <SetOptions {...set} />
      {set.failed && <Failure task={set.failed} text={t.setLink.notLoaded()} />}
    </>
  );
}

/** Makes an assignment's link. Nothing is ticked until the teacher, or the address, says what. */
export const LinkMaker = withLocale(function LinkMaker({ titles }: { titles: LessonTitles }): JSX.Element {
  const t = useWords();
  const search = useOpeningSearch() ?? '';
  const linked = tickedIn(t, search);
  const [made, setMade] = useState<Ticked>();
  const [title = linked.title, setTitle] = useState<string>();
  const { kind, ids, problem } = made ?? linked;
  const set = useDraftSet(search);
  const draft = kind === 'puzzles' ? set : undefined;
  // A stray tick in another list must not cost the teacher this one.
  const themesTicked = draft ? draft.recipe.themes : [];
  const isTaken = (draft ? themesTicked : ids).length > 0;
  const isShut = (other: Assignment['kind']): boolean => isTaken && other !== kind;
  const ofKind = (wanted: Assignment['kind']): readonly string[] => (kind === wanted ? ids : []);

  const assignment = assignmentFrom({ kind, ids }, set, title);

  // The address follows the teacher's choices, so that a reload or a bookmark brings back the same puzzles.
  const query = assignment ? linkQuery(assignment) : made && '';
  useLayoutEffect(() => void (query !== undefined && address.replace({ search: query })), [query]);

  return (
    <div class="link-maker" data-kind={kind}>
      <Ticks
        legend={t.linkMaker.lessons()}
        isDisabled={isShut('lessons')}
        options={Object.keys(titles).filter((id) => id in assignedLessons)}
        ticked={ofKind('lessons')}
        nameOf={(id) => titles[id]}
        onChange={(lessons) => setMade({ kind: 'lessons', ids: lessons })}
      />
      <Ticks
        id="worksheet"
        legend={t.linkMaker.set()}
        isDisabled={isShut('puzzles')}
        options={THEMES}
        ticked={themesTicked}
        nameOf={(theme) => t.themes[theme]()}
        onChange={(themes) => {
          setMade({ kind: 'puzzles', ids: [] });
          set.redraw({ themes });
        }}
      />
      <div>
        <Ticks<string>
          legend={t.linkMaker.check()}
          isDisabled={isShut('check')}
          options={FORMS}
          ticked={ofKind('check')}
          nameOf={(form) => (form === 'a' ? t.linkMaker.before() : t.linkMaker.after())}
          onChange={(forms, last) => setMade({ kind: 'check', ids: forms.filter((form) => form === last) })}
        />
        <p class="help">{t.linkMaker.checkHelp({ mark: PASS_MARK })}</p>
      </div>
      <ToLink isReady={assignment !== undefined} />
      <div class="made">
        {draft && <Puzzles {...draft} />}
        {kind && kind !== 'check' && (
          <TextField label={t.linkMaker.title()} value={title} maxLength={LONGEST_TITLE} onChange={setTitle} />
        )}
        <Alert>{draft?.problem ?? problem}</Alert>
        {assignment && <Handout {...{ assignment, titles }} />}
      </div>
    </div>
  );
});
