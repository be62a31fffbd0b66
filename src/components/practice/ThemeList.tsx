import type { JSX } from 'preact';
import { LEVELS, THEMES, themeRoute } from '../../content/puzzles';
import type { Level, Puzzle, Theme } from '../../content/puzzles';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { useSaved } from '../../browser/useSaved';
import { practice } from './record';
import { Icon } from '../ui/Icon';
import { ThemePicture } from './ThemePicture';
import { solvedIn } from './order';
import type { Totals } from './order';

interface Props {
  readonly t: Words;
  readonly totals: Totals;
  readonly current?: Puzzle;
  readonly onFollow: (search: string) => void;
}

/** Every theme and level, with how far the reader has come. */
export function ThemeList({ t, totals, current, onFollow }: Props): JSX.Element {
  // As text, so that only a newly solved puzzle redraws the list.
  const solved = useSaved(practice, (saved) => saved.solved.join());
  const data = { ...practice.empty, solved: solved ? solved.split(',') : [] };
  const linkTo = (route: string): { href: string; onClick: (event: MouseEvent) => void } => {
    const href = pathTo(t.locale, route);
    const onClick = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      onFollow(href.slice(href.indexOf('?')));
    };
    return { href, onClick };
  };

  const levelLink = (theme: Theme, level: Level): JSX.Element => {
    const [count, total] = [solvedIn(data, totals, theme, level), totals[theme][level]];
    return (
      <a
        {...linkTo(themeRoute(theme, level))}
        class={count === total ? 'level done' : 'level'}
        aria-current={(current?.theme === theme && current.level === level) || undefined}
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

  return (
    <nav id="themes" class="themes under-stage with-script screen-only" aria-labelledby="themes-title">
      <h2 id="themes-title">{t.practice.themes()}</h2>
      <ul>
        {(['mixed', 'daily'] as const).map((mode) => (
          <li class="mode">
            <ThemePicture theme={mode} />
            <h3>
              <a {...linkTo(`/practice/?mode=${mode}`)}>{t.practice[mode]()}</a>
            </h3>
            <p>{t.practice[`${mode}Aim`]()}</p>
          </li>
        ))}
        {THEMES.map((theme) => (
          <li>
            <ThemePicture theme={theme} />
            <h3>
              <a {...linkTo(themeRoute(theme))}>{t.themes[theme]()}</a>
            </h3>
            <p>{t.themeAims[theme]()}</p>
            <div class="levels">{LEVELS.map((level) => levelLink(theme, level))}</div>
          </li>
        ))}
      </ul>
    </nav>
  );
}
