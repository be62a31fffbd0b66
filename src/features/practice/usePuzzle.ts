import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pushAddress, readAddress, setAddress } from '../../browser/address';
import { useArrival } from '../../browser/address/useAddress';
import { showContent } from '../../browser/inline/showContent';
import { useNewLearner } from '../../browser/useSaved';
import { useTask } from '../../browser/useTask';
import type { Task } from '../../browser/useTask';
import { loadThemes } from '../../components/exercise/puzzles';
import { themeOf } from '../../content/puzzles';
import type { Puzzle, Theme } from '../../content/puzzles';
import { records } from '../../storage/registry';
import { dailyPuzzleId } from './daily';
import { asksForRound } from './link';
import type { Totals } from './order';
import { afterLeaving, isMissed } from './record';
import { searchAfter, searchFor } from './search';
import type { Refusal, Search } from './search';

export interface Found {
  readonly puzzle: Puzzle;
  /** It was missed in an earlier go. */
  readonly isBack?: boolean;
  readonly isDaily?: boolean;
}

interface Wish {
  /** Absent for the puzzle that is built into the page. */
  readonly search?: Search | Refusal;
  /** A mixed round, which fetches its own puzzles. */
  readonly isRound?: boolean;
  /** The reader asked for it from this page. */
  readonly isAskedFor?: boolean;
}

export interface Visit {
  readonly task: Task<Found | Refusal>;
  /** Another object for every puzzle that is set, even the same one again. */
  readonly wish?: Wish;
  /** The theme that is being downloaded. */
  readonly theme?: Theme;
  next(from: Puzzle): void;
  /** Follows a link to this page without leaving it. */
  follow(search: string): void;
}

/** The puzzle on the page, kept in step with the address. */
export function usePuzzle(built: Puzzle, totals: Totals): Visit {
  const [wish, setWish] = useState<Wish>();
  /** Where the reader is in their level, which a missed puzzle that comes back does not change. */
  const placeId = useRef(built.id);
  const firstSearch = useRef<string>();

  const task = useTask(wish, async ({ search, isAskedFor }, signal): Promise<Found | Refusal> => {
    if (!search) return { puzzle: built };
    if ('code' in search) return search;
    const puzzle = search.choose(await loadThemes([search.theme], signal));
    signal.throwIfAborted();
    if ('code' in puzzle) return puzzle;

    const { id, theme } = puzzle;
    setAddress({ search: `puzzle=${id}` });
    if (isAskedFor) records.practice.update((data) => ({ ...data, last: id }));
    const isBack = isMissed(records.practice.read(), id) && records.practice.read().slipped !== id;
    if (!isBack || themeOf(placeId.current) !== theme) placeId.current = id;
    return { puzzle, isBack, isDaily: id === dailyPuzzleId() };
  });

  const openAddress = useCallback(
    (isAskedFor = false): void => {
      const { search, memory } = readAddress();
      const isBuilt = !search && (memory.puzzle === built.id || records.practice.read().last === undefined);
      const isOnScreen = isBuilt && firstSearch.current === undefined;
      firstSearch.current ??= search;
      placeId.current = isBuilt ? built.id : '';
      if (isOnScreen) showContent();
      else if (asksForRound(search)) setWish({ isRound: true });
      else setWish({ search: isBuilt ? undefined : searchFor(search, records.practice.read(), totals), isAskedFor });
    },
    [built.id, totals],
  );
  const follow = useCallback(
    (search: string): void => {
      pushAddress({ search });
      openAddress(true);
    },
    [openAddress],
  );

  useArrival(() => openAddress());
  useLayoutEffect(() => wish && showContent(), [wish]);
  // A new learner starts from the link that the page was opened with.
  useNewLearner(() => {
    setAddress({ search: firstSearch.current, memory: {} });
    openAddress();
  });

  return {
    task: wish ? task : { status: 'done', value: { puzzle: built } },
    wish,
    theme: wish?.search && 'theme' in wish.search ? wish.search.theme : undefined,
    next({ id }) {
      // Back must find this puzzle again, even at a bare address.
      setAddress({ memory: { ...readAddress().memory, puzzle: id } });
      pushAddress({});
      records.practice.update((data) => afterLeaving(data, id));
      setWish({ search: searchAfter(id, records.practice.read(), totals, placeId.current), isAskedFor: true });
    },
    follow,
  };
}
