import { useEffect, useRef, useState } from 'preact/hooks';
import { loadTheme, themeOf } from '../../content/puzzles';
import type { Puzzle } from '../../content/puzzles';
import { afterLeaving, isMissed, practice } from '../../storage/practice';
import { watchSaved } from '../../storage/record';
import type { Totals } from './order';
import { searchAfter, searchFor } from './search';
import type { Refusal, Search } from './search';

export type Status =
  | { readonly kind: 'ready' | 'loading' }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'failed'; readonly search: Search };

export interface Visit {
  /** Out of date, and out of sight, unless the status is `ready`. */
  readonly puzzle: Puzzle;
  readonly status: Status;
  /** Goes up with every puzzle that is set, even the same one again. */
  readonly number: number;
  /** It was missed before. */
  readonly isBack: boolean;
  /** The reader asked for it from this page, so the focus should follow. */
  readonly isAskedFor: boolean;
}

interface Moves {
  next(): void;
  /** Follows a link to this page without leaving it. */
  follow(href: string): void;
  retry(search: Search): void;
}

/** Set by `holdBack.js`. */
const HELD_BACK = 'holding-puzzle';

/** The puzzle on the page, kept in step with the address bar. */
export function usePuzzle(first: Puzzle, totals: Totals): Visit & Moves {
  const [visit, setVisit] = useState<Visit>({
    puzzle: first,
    status: { kind: 'ready' },
    number: 0,
    isBack: false,
    isAskedFor: false,
  });
  const latest = useRef({ request: 0, query: '', placeId: first.id }).current;

  const open = async (search: Search | Refusal, isAskedFor: boolean): Promise<void> => {
    const request = ++latest.request;
    const report = (status: Status): void => setVisit((now) => ({ ...now, status, isAskedFor }));
    latest.query = location.search;
    if ('code' in search) return report({ kind: 'refused', refusal: search });

    report({ kind: 'loading' });
    const puzzles = await loadTheme(search.theme).catch(() => undefined);
    if (request !== latest.request) return;
    if (!puzzles) return report({ kind: 'failed', search });
    const found = search.choose(puzzles);
    if ('code' in found) return report({ kind: 'refused', refusal: found });

    if (isAskedFor) {
      history.replaceState(null, '', (latest.query = `?puzzle=${found.id}`));
      practice.update((data) => ({ ...data, last: found.id }));
    }
    const isBack = isMissed(practice.read(), found.id);
    if (!isBack || themeOf(latest.placeId) !== found.theme) latest.placeId = found.id;
    setVisit({ puzzle: found, status: { kind: 'ready' }, number: request, isBack, isAskedFor });
  };
  const openAddress = (isAskedFor: boolean): void => {
    latest.placeId = '';
    void open(searchFor(location.search, practice.read(), totals), isAskedFor);
  };

  useEffect(() => {
    const arrival = location.href;
    if (document.documentElement.classList.contains(HELD_BACK)) openAddress(false);

    // A jump to an anchor also fires this.
    const onTravel = (): void => void (location.search !== latest.query && openAddress(false));
    addEventListener('popstate', onTravel);

    // A new learner starts from the link that the page was opened with.
    let hadProgress = false;
    const stopWatching = watchSaved(() => {
      const hasProgress = practice.read().last !== undefined;
      if (hadProgress && !hasProgress) {
        history.replaceState(null, '', arrival);
        openAddress(false);
      }
      hadProgress = hasProgress;
    });
    return () => {
      removeEventListener('popstate', onTravel);
      stopWatching();
    };
  }, []);

  useEffect(() => {
    const isBuiltPuzzle = visit.number === 0 && visit.status.kind === 'ready';
    if (!isBuiltPuzzle) document.documentElement.classList.remove(HELD_BACK);
  }, [visit]);

  return {
    ...visit,
    next() {
      const { id } = visit.puzzle;
      practice.update((data) => afterLeaving(data, id));
      void open(searchAfter(id, practice.read(), totals, latest.placeId), true);
    },
    follow(href) {
      history.pushState(null, '', href);
      openAddress(true);
    },
    retry: (search) => void open(search, true),
  };
}
