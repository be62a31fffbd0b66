import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { assignmentOf } from '../../components/assignments/link';
import type { SetItem } from '../../components/assignments/link';
import { BoardView } from '../../components/board/BoardView';
import { Button } from '../../components/ui/Button';
import { Checkbox } from '../../components/ui/Checkbox';
import { Field, Select } from '../../components/ui/Field';
import { TextField } from '../../components/ui/TextField';
import { useWords } from '../../components/ui/useWords';
import { LEVELS, THEMES } from '../../content/puzzles';
import type { Level } from '../../content/puzzles';
import { pathTo } from '../../i18n';
import { readerAgainst } from '../../narration/players';
import { tellTask } from '../../narration/tasks';
import { LONGEST_TITLE, MOST_PUZZLES, itemsOf } from '../../state/assignment/assignment';
import type { Form } from './form';
import { shareAssignment } from './shares';
import { useDraftSet } from './useDraftSet';

function Preview({ puzzles, onRedraw }: { puzzles: readonly SetItem[]; onRedraw?: () => void }): JSX.Element {
  const t = useWords();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details class="set-preview" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>{t.linkMaker.preview()}</summary>
      {onRedraw && <Button onClick={onRedraw}>{t.linkMaker.redraw()}</Button>}
      <ol>
        {isOpen &&
          puzzles.map((puzzle, index) => (
            <li>
              <a href={pathTo(t.locale, `/embed/?puzzle=${puzzle.id}`)} target="_blank">
                {'theme' in puzzle
                  ? t.linkMaker.puzzle({ number: index + 1, theme: t.themes[puzzle.theme](), level: puzzle.level })
                  : t.worksheet.numbered({ number: index + 1, task: tellTask(t, puzzle) })}
              </a>
              <BoardView scene={{ position: puzzle.position }} players={readerAgainst(t, 'a')} />
            </li>
          ))}
      </ol>
    </details>
  );
}

export function useSetForm(search: string, isWanted: boolean): Form {
  const t = useWords();
  const { recipe, puzzles, problem, failed, title, redraw, setTitle } = useDraftSet(search, isWanted);
  const { themes, level, count } = recipe;

  const titleField = (
    <TextField label={t.linkMaker.title()} value={title} maxLength={LONGEST_TITLE} onChange={setTitle} />
  );
  const mistakes = [...new Set(puzzles?.flatMap((puzzle) => ('mistake' in puzzle ? puzzle.mistake : [])))];
  const assignment = puzzles && assignmentOf({ puzzles, title });
  const skills = new Set(assignment && itemsOf(assignment).map(({ skill }) => t.skills[skill]()));

  // A follow-up is made from results, so it has no themes to choose.
  const followUp = (
    <div class="choosing">
      <p>{t.insights.practices({ skills: t.list([...skills]) })}</p>
      {mistakes.length > 0 && (
        <>
          <p>{t.linkMaker.followUp()}</p>
          <ul>
            {mistakes.map((mistake) => (
              <li>{t.diagnoses[mistake]()}</li>
            ))}
          </ul>
        </>
      )}
      {titleField}
      <Preview puzzles={puzzles ?? []} />
    </div>
  );
  const fields = (
    <div class="choosing">
      <fieldset class="theme-choices">
        <legend>{t.linkMaker.themes()}</legend>
        {THEMES.map((theme) => (
          <Checkbox
            label={t.themes[theme]()}
            isChecked={themes.includes(theme)}
            onChange={(isChecked) =>
              redraw({ themes: THEMES.filter((each) => (each === theme ? isChecked : themes.includes(each))) })
            }
          />
        ))}
      </fieldset>
      <div class="set-options">
        <Select<Level | ''>
          label={t.linkMaker.level()}
          value={level ?? ''}
          options={[...LEVELS, '']}
          nameOf={(each) => (each ? t.themes.level({ level: each }) : t.linkMaker.mixed())}
          onChange={(each) => redraw({ level: each || undefined })}
        />
        <Field label={t.linkMaker.count()}>
          <input
            type="number"
            inputMode="numeric"
            min={1}
            max={MOST_PUZZLES}
            value={count}
            onInput={({ currentTarget }) => redraw({ count: currentTarget.value })}
          />
        </Field>
        {titleField}
      </div>
      <Preview puzzles={puzzles ?? []} onRedraw={() => redraw({})} />
    </div>
  );
  return {
    fields: puzzles?.some((puzzle) => !('theme' in puzzle)) ? followUp : fields,
    problem,
    failed,
    share: assignment && shareAssignment(t, assignment),
  };
}
