import { useRef, useState } from 'preact/hooks';
import { useTask } from '../../browser/useTask';
import { loadItems, readSet, tellSetError } from '../../components/assignments/link';
import type { SetItem } from '../../components/assignments/link';
import { loadThemes } from '../../components/exercise/puzzles';
import { useWords } from '../../components/ui/useWords';
import { THEMES } from '../../content/puzzles';
import type { Level, Theme } from '../../content/puzzles';
import { readQuery } from '../../engine/core';
import type { Words } from '../../i18n';
import { MOST_PUZZLES } from '../../state/assignment/assignment';
import type { Failed } from '../../state/controller';
import { pickPuzzles } from './pickPuzzles';

/** What a teacher asks for. */
export interface Recipe {
  readonly themes: readonly Theme[];
  /** Absent for a mix of levels. */
  readonly level?: Level;
  /** As typed. */
  readonly count: string;
}

interface Drawn {
  readonly puzzles?: readonly SetItem[];
  readonly problem?: string;
  /** What the link said. */
  readonly linked?: Recipe;
}

export interface DraftSet extends Drawn {
  readonly failed?: Failed;
  readonly recipe: Recipe;
  /** Draws new puzzles, unless only the count changes. */
  readonly redraw: (change: Partial<Recipe>) => void;
}

const ONE_SHEET: Recipe = { themes: [], level: 1, count: '6' };

export const isFollowUp = (puzzles: readonly SetItem[]): boolean => puzzles.some((puzzle) => !('theme' in puzzle));

async function draw(
  t: Words,
  { themes, level, count: typed }: Recipe,
  chosen: readonly SetItem[],
  signal: AbortSignal,
): Promise<Drawn> {
  const count = Number(typed);
  if (themes.length === 0) return {};
  if (!Number.isInteger(count) || count < 1 || count > MOST_PUZZLES)
    return { problem: t.linkMaker.badCount({ limit: MOST_PUZZLES }) };
  const pool = (await loadThemes(themes, signal)).filter((puzzle) => !level || puzzle.level === level);
  if (pool.length < count) return { problem: t.linkMaker.tooFew({ count: pool.length }) };
  const others = pool.filter((puzzle) => !chosen.includes(puzzle));
  return { puzzles: [...chosen.slice(0, count), ...pickPuzzles(others, Math.max(count - chosen.length, 0))] };
}

async function readLinked(t: Words, search: string, signal: AbortSignal): Promise<Drawn> {
  const reading = await readSet(search, (ids) => loadItems(ids, signal));
  if (!reading.ok) return { problem: tellSetError(t, reading.error) };
  const { puzzles } = reading.value;
  if (isFollowUp(puzzles)) return { puzzles };
  const themed = puzzles.filter((puzzle) => 'theme' in puzzle);
  const level = themed.at(0)?.level;
  const recipe = {
    themes: THEMES.filter((theme) => themed.some((puzzle) => puzzle.theme === theme)),
    level: themed.every((puzzle) => puzzle.level === level) ? level : undefined,
    count: String(puzzles.length),
  };
  return { puzzles, linked: recipe };
}

/** The set that the link names, until the teacher asks for another. */
export function useDraftSet(search: string): DraftSet {
  const t = useWords();
  const [asked, setAsked] = useState<Recipe>();

  // The longest draw so far. Typing 12 passes through 1, which must not cost the puzzles already there.
  const chosen = useRef<readonly SetItem[]>([]);
  const source = asked ?? (readQuery(search).has('puzzles') ? search : undefined);
  const task = useTask(source, (from, signal) =>
    typeof from === 'string' ? readLinked(t, from, signal) : draw(t, from, chosen.current, signal),
  );
  const drawn = task.status === 'done' ? task.value : {};
  if (drawn.puzzles && drawn.puzzles.length > chosen.current.length) chosen.current = drawn.puzzles;
  const recipe = asked ?? drawn.linked ?? ONE_SHEET;

  const redraw = (change: Partial<Recipe>): void => {
    if (change.count === undefined) chosen.current = [];
    setAsked((now) => ({ ...(now ?? recipe), ...change }));
  };
  return { ...drawn, failed: task.status === 'failed' ? task : undefined, recipe, redraw };
}
