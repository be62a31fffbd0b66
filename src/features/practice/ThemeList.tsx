import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LEVELS, THEMES, themeRoute } from '../../content/puzzles';
import type { Level, Puzzle, Theme } from '../../content/puzzles';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { useSaved } from '../../browser/useSaved';
import { practice } from './record';
import { Icon } from '../../components/ui/Icon';
import { ThemePicture } from './ThemePicture';
import { solvedIn } from './order';
import type { Totals } from './order';

interface Props {
  readonly t: Words;
  readonly totals: Totals;
  readonly current?: Puzzle;
  readonly onFollow: (search: string) => void;
}

function linkTo({ t, onFollow }: Props, route: string): { href: string; onClick: (event: MouseEvent) => void } {
  const href = pathTo(t.locale, route);
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onFollow(href.slice(href.indexOf('?')));
  };
  return { href, onClick };
}

function ThemeTile(props: Props & { readonly theme: Theme; readonly solved: readonly string[] }): JSX.Element {
  const { t, totals, current, theme, solved } = props;
  const counts = LEVELS.map((level) => solvedIn(solved, totals, theme, level));
  const currentLevel = current?.theme === theme ? current.level : undefined;

  const levelLink = (level: Level, index: number): JSX.Element => {
    const [count, total] = [counts[index], totals[theme][level]];
    return (
      <a
        {...linkTo(props, themeRoute(theme, level))}
        class={count === total ? 'level done' : 'level'}
        aria-current={level === currentLevel || undefined}
        aria-label={t.practice.levelProgress({ theme: t.themes[theme](), level, count, total })}
      >
        <span>{t.themes.level({ level })}</span>{' '}
        <small>
          {count === total && <Icon name="check" />}
          {t.practice.fraction({ count, total })}
        </small>
        <svg class="bar" aria-hidden="true">
          <rect width={`${(100 * count) / total}%`} height="100%" />
        </svg>
      </a>
    );
  };

  // A solved puzzle changes one tile, so the rest keep their drawing.
  return useMemo(
    () => (
      <li>
        <ThemePicture theme={theme} />
        <h3>
          <a {...linkTo(props, themeRoute(theme))}>{t.themes[theme]()}</a>
        </h3>
        <p>{t.themeAims[theme]()}</p>
        <div class="levels">{LEVELS.map(levelLink)}</div>
      </li>
    ),
    [...counts, currentLevel],
  );
}

/** Every theme and level, with how far the reader has come. */
export function ThemeList(props: Props): JSX.Element {
  const { t } = props;
  const solved = useSaved(practice, (saved) => saved.solved);
  return (
    <nav id="themes" class="themes under-stage with-script screen-only" aria-labelledby="themes-title">
      <h2 id="themes-title">{t.practice.themes()}</h2>
      <ul>
        {(['mixed', 'daily'] as const).map((mode) => (
          <li class="mode">
            <ThemePicture theme={mode} />
            <h3>
              <a {...linkTo(props, `/practice/?mode=${mode}`)}>{t.practice[mode]()}</a>
            </h3>
            <p>{t.practice[`${mode}Aim`]()}</p>
          </li>
        ))}
        {THEMES.map((theme) => (
          <ThemeTile {...props} {...{ theme, solved }} />
        ))}
      </ul>
    </nav>
  );
}
