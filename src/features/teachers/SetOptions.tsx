import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { assignmentOf } from '../../components/assignments/link';
import type { SetItem } from '../../components/assignments/link';
import { BoardView } from '../../components/board/BoardView';
import { Button } from '../../components/ui/Button';
import { Field, Select } from '../../components/ui/Field';
import { useWords } from '../../components/ui/useWords';
import { LEVELS } from '../../content/puzzles';
import type { Level } from '../../content/puzzles';
import { pathTo } from '../../i18n';
import { readerAgainst } from '../../narration/players';
import { tellTask } from '../../narration/tasks';
import { MOST_PUZZLES, itemsOf } from '../../state/assignment/assignment';
import { isFollowUp } from './useDraftSet';
import type { DraftSet } from './useDraftSet';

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

/** A follow-up is made from results, so it has no level to choose. */
function FollowUp({ puzzles }: { puzzles: readonly SetItem[] }): JSX.Element {
  const t = useWords();
  const mistakes = [...new Set(puzzles.flatMap((puzzle) => ('mistake' in puzzle ? puzzle.mistake : [])))];
  const skills = new Set(itemsOf(assignmentOf({ puzzles, title: '' })).map(({ skill }) => t.skills[skill]()));
  return (
    <>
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
      <Preview puzzles={puzzles} />
    </>
  );
}

/** What else there is to say of a set, once it has a theme. */
export function SetOptions({ recipe: { level, count }, puzzles = [], redraw }: DraftSet): JSX.Element {
  const t = useWords();
  if (isFollowUp(puzzles)) return <FollowUp puzzles={puzzles} />;
  return (
    <>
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
      </div>
      <Preview puzzles={puzzles} onRedraw={() => redraw({})} />
    </>
  );
}
