import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LESSON_OF, placeOf } from '../../content/puzzles';
import type { Puzzle } from '../../content/puzzles';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale, Words } from '../../i18n';
import { isMissed, practice } from '../../storage/practice';
import { Button } from '../Button';
import { toast } from '../site/page';
import { tellNotationError } from '../telling/rules';
import { useSaved } from '../useSaved';
import { PracticeCard } from './PracticeCard';
import { ThemeList } from './ThemeList';
import { isDone } from './order';
import type { Totals } from './order';
import { usePuzzle } from './usePuzzle';
import type { Status } from './usePuzzle';

interface Props {
  readonly locale: Locale;
  /** The puzzle that is built into the page. */
  readonly first: Puzzle;
  readonly totals: Totals;
  /** Its answer, for a browser without JavaScript. */
  readonly children?: ComponentChildren;
}

function tellProblem(t: Words, status: Status): string | undefined {
  if (status.kind === 'failed') return t.practice.notDownloaded({ theme: t.themes[status.search.theme]() });
  if (status.kind !== 'refused') return undefined;
  const { refusal } = status;
  return refusal.code === 'unknown-puzzle' ? t.practice.unknownPuzzle(refusal) : tellNotationError(t, refusal);
}

export function Practice({ locale, first, totals, children }: Props): JSX.Element {
  const t = wordsFor(locale);
  const data = useSaved(practice);
  const { puzzle, status, number, isBack, isAskedFor, next, follow, retry } = usePuzzle(first, totals);
  const { id, theme } = puzzle;
  const problem = tellProblem(t, status);

  // Whatever was pressed has gone, or is far down the page.
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isAskedFor || !stage.current) return;
    if (stage.current.getBoundingClientRect().top < 0) stage.current.scrollIntoView();
    if (status.kind === 'loading') return;
    const target = stage.current.querySelector<HTMLElement>(problem ? '.button' : 'h2');
    if (!problem) target?.setAttribute('tabindex', '-1');
    target?.focus({ preventScroll: true });
  }, [status]);

  const moveOn = (): void => {
    if (isDone(data, totals, theme)) toast(t.practice.themeDone({ theme: t.themes[theme]() }));
    next();
  };

  return (
    <div class="practice">
      <div ref={stage} class={`stage ${status.kind}`}>
        <header>
          <h1>{t.practice.title()}</h1>
          <a class="to-themes with-script screen-only" href="#themes">
            {t.practice.allThemes()}
          </a>
        </header>
        <p class="alert without-script">{t.site.needsScript()}</p>
        <p class="alert" role="alert">
          {problem}
        </p>
        {status.kind === 'failed' && (
          <Button isPrimary onClick={() => retry(status.search)}>
            {t.practice.retry()}
          </Button>
        )}
        {status.kind === 'refused' && (
          <Button isPrimary onClick={() => follow(pathTo(locale, '/practice/'))}>
            {t.practice.startAnyway()}
          </Button>
        )}
        {!problem && (
          <div class="slot">
            <p class="wait">{t.practice.loading()}</p>
            <div class="puzzle">
              <p class="place">
                <strong>{t.themes[theme]()}</strong>{' '}
                <span>{t.practice[isBack ? 'placeAgain' : 'place'](placeOf(id))}</span>
              </p>
              <PracticeCard
                key={number}
                t={t}
                puzzle={puzzle}
                wasSolved={data.solved.includes(id) && !isMissed(data, id)}
                onNext={moveOn}
              >
                {number === 0 && children}
              </PracticeCard>
              <a class="to-lesson screen-only" href={pathTo(locale, `/learn/${LESSON_OF[theme]}/`)}>
                {t.practice.lesson()}
              </a>
            </div>
          </div>
        )}
      </div>
      <ThemeList
        t={t}
        data={data}
        totals={totals}
        current={status.kind === 'ready' ? puzzle : undefined}
        onFollow={follow}
      />
    </div>
  );
}
