import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS, THEMES } from '../../content/puzzles';
import type { Puzzle } from '../../content/puzzles';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { Button } from '../Button';
import { BoardView } from '../board/BoardView';
import { LONGEST_TITLE, MOST_PUZZLES } from '../sets/link';
import { readerAgainst } from '../telling/players';
import { Select } from './Select';
import type { Form } from './form';
import { shareSet } from './shares';
import { useDraftSet } from './useDraftSet';

function Preview({ t, puzzles, onRedraw }: { t: Words; puzzles: readonly Puzzle[]; onRedraw(): void }): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details class="set-preview" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>{t.linkMaker.preview()}</summary>
      <Button onClick={onRedraw}>{t.linkMaker.redraw()}</Button>
      <ol>
        {isOpen &&
          puzzles.map(({ id, theme, level, position }, index) => (
            <li>
              <a href={pathTo(t.locale, `/embed/?puzzle=${id}`)} target="_blank">
                {t.linkMaker.puzzle({ number: index + 1, theme: t.themes[theme](), level })}
              </a>
              <BoardView t={t} scene={{ position }} players={readerAgainst(t, 'a')} />
            </li>
          ))}
      </ol>
    </details>
  );
}

export function useSetForm(t: Words, search: string, isWanted: boolean): Form {
  const { recipe, puzzles, problem, title, redraw, setTitle } = useDraftSet(t, search, isWanted);
  const { themes, level, count } = recipe;

  const fields = (
    <div class="choosing">
      <fieldset class="theme-choices">
        <legend>{t.linkMaker.themes()}</legend>
        {THEMES.map((theme) => (
          <label>
            <input
              type="checkbox"
              checked={themes.includes(theme)}
              onChange={({ currentTarget: { checked } }) =>
                redraw({ themes: THEMES.filter((each) => (each === theme ? checked : themes.includes(each))) })
              }
            />
            {t.themes[theme]()}
          </label>
        ))}
      </fieldset>
      <div class="set-options">
        <Select
          label={t.linkMaker.level()}
          value={String(level ?? '')}
          onChange={(value) => redraw({ level: LEVELS.find((each) => String(each) === value) })}
        >
          {LEVELS.map((each) => (
            <option value={each}>{t.themes.level({ level: each })}</option>
          ))}
          <option value="">{t.linkMaker.mixed()}</option>
        </Select>
        <label class="field">
          <span>{t.linkMaker.count()}</span>
          <input
            type="number"
            inputMode="numeric"
            min={1}
            max={MOST_PUZZLES}
            value={count}
            onInput={({ currentTarget }) => redraw({ count: currentTarget.value })}
          />
        </label>
        <label class="field">
          <span>{t.linkMaker.title()}</span>
          <input
            value={title}
            maxLength={LONGEST_TITLE}
            onInput={({ currentTarget }) => setTitle(currentTarget.value)}
          />
        </label>
      </div>
      <Preview t={t} puzzles={puzzles ?? []} onRedraw={() => redraw({})} />
    </div>
  );
  return { fields, problem, share: puzzles && shareSet(t, { puzzles, title }) };
}
