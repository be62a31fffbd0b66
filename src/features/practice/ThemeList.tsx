import type { JSX } from 'preact';
import { useSaved } from '../../browser/useLive';
import { Icon } from '../../components/ui/Icon';
import { useWords } from '../../components/ui/useWords';
import { LEVELS, THEMES, placeOf, themeOf, themeRoute } from '../../content/puzzles';
import type { Level, Theme } from '../../content/puzzles';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { solvedIn } from '../../state/practice/order';
import type { Totals } from '../../state/practice/order';
import { records } from '../../storage/registry';
import { ThemePicture } from './ThemePicture';

interface Props {
  readonly totals: Totals;
  /** The id of the puzzle on the board. */
  readonly current?: string;
  readonly onFollow: (search: string) => void;
}

function linkTo(t: Words, { onFollow }: Props, route: string): { href: string; onClick: (event: MouseEvent) => void } {
  const href = pathTo(t.locale, route);
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    onFollow(href.slice(href.indexOf('?')));
  };
  return { href, onClick };
}

function ThemeTile(props: Props & { readonly theme: Theme }): JSX.Element {
  const t = useWords();
  const { totals, current, theme } = props;
  // As text, so that a solved puzzle redraws only its own tile.
  const counts = useSaved(records.practice, ({ solved }) =>
    LEVELS.map((level) => solvedIn(solved, totals, theme, level)).join(),
  )
    .split(',')
    .map(Number);
  const currentLevel = current && themeOf(current) === theme ? placeOf(current).level : undefined;

  const levelLink = (level: Level, index: number): JSX.Element => {
    const [count, total] = [counts[index], totals[theme][level]];
    return (
      <a
        {...linkTo(t, props, themeRoute(theme, level))}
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

  return (
    <li>
      <ThemePicture theme={theme} />
      <h3>
        <a {...linkTo(t, props, themeRoute(theme))}>{t.themes[theme]()}</a>
      </h3>
      <p>{t.themeAims[theme]()}</p>
      <div class="levels">{LEVELS.map(levelLink)}</div>
    </li>
  );
}

/** Every theme and level, with how far the reader has come. */
export function ThemeList(props: Props): JSX.Element {
  const t = useWords();
  return (
    <nav id="themes" class="themes under-stage with-script screen-only" aria-labelledby="themes-title">
      <h2 id="themes-title">{t.practice.themes()}</h2>
      <ul>
        {(['mixed', 'daily'] as const).map((mode) => (
          <li class="mode">
            <ThemePicture theme={mode} />
            <h3>
              <a {...linkTo(t, props, `/practice/?mode=${mode}`)}>{t.practice[mode]()}</a>
            </h3>
            <p>{t.practice[`${mode}Aim`]()}</p>
          </li>
        ))}
        {THEMES.map((theme) => (
          <ThemeTile {...props} theme={theme} />
        ))}
      </ul>
    </nav>
  );
}
