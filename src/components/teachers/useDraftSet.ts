import { useEffect, useState } from 'preact/hooks';
import { THEMES, loadTheme } from '../../content/puzzles';
import type { Level, Puzzle, Theme } from '../../content/puzzles';
import { readQuery } from '../../engine';
import type { Words } from '../../i18n';
import { MOST_PUZZLES, readSet, tellSetError } from '../sets/link';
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
  readonly puzzles?: readonly Puzzle[];
  readonly problem?: string;
}

export interface DraftSet extends Drawn {
  readonly recipe: Recipe;
  readonly title: string;
  /** Draws new puzzles, even if nothing changes. */
  readonly redraw: (change: Partial<Recipe>) => void;
  readonly setTitle: (title: string) => void;
}

const ONE_SHEET: Recipe = { themes: ['capture'], level: 1, count: '6' };

async function draw(t: Words, { themes, level, count: typed }: Recipe): Promise<Drawn> {
  const count = Number(typed);
  if (themes.length === 0) return { problem: t.linkMaker.noTheme() };
  if (!Number.isInteger(count) || count < 1 || count > MOST_PUZZLES)
    return { problem: t.linkMaker.badCount({ limit: MOST_PUZZLES }) };
  const loaded = await Promise.all(themes.map(loadTheme)).catch(() => undefined);
  if (!loaded) return { problem: t.setLink.notLoaded() };
  const pool = loaded.flat().filter((puzzle) => !level || puzzle.level === level);
  if (pool.length < count) return { problem: t.linkMaker.tooFew({ count: pool.length }) };
  return { puzzles: pickPuzzles(pool, count) };
}

function recipeOf(puzzles: readonly Puzzle[]): Recipe {
  const [{ level }] = puzzles;
  return {
    themes: THEMES.filter((theme) => puzzles.some((puzzle) => puzzle.theme === theme)),
    level: puzzles.every((puzzle) => puzzle.level === level) ? level : undefined,
    count: String(puzzles.length),
  };
}

/** The set that the link names, until the teacher asks for another. Nothing is downloaded until it `isWanted`. */
export function useDraftSet(t: Words, search: string, isWanted: boolean): DraftSet {
  const [asked, setAsked] = useState<Recipe>();
  const [drawn, setDrawn] = useState<Drawn & { linked?: Recipe }>({});
  const [title, setTitle] = useState('');
  const [wasWanted, setWasWanted] = useState(false);
  if (isWanted && !wasWanted) setWasWanted(true);

  useEffect(() => {
    if (!wasWanted) return undefined;
    let isCurrent = true;
    if (asked || !readQuery(search).has('puzzles')) {
      void draw(t, asked ?? ONE_SHEET).then((result) => isCurrent && setDrawn(result));
    } else {
      void readSet(search).then((reading) => {
        if (!isCurrent) return;
        if (!reading.ok) return setDrawn({ problem: tellSetError(t, reading.error) });
        setDrawn({ puzzles: reading.value.puzzles, linked: recipeOf(reading.value.puzzles) });
        setTitle(reading.value.title);
      });
    }
    return () => (isCurrent = false);
  }, [asked, wasWanted]);

  const recipe = asked ?? drawn.linked ?? ONE_SHEET;
  const redraw = (change: Partial<Recipe>): void => setAsked((now) => ({ ...(now ?? recipe), ...change }));
  return { puzzles: drawn.puzzles, problem: drawn.problem, recipe, title, redraw, setTitle };
}
