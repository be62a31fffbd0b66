import type { JSX } from 'preact';
import { useSaved } from '../../browser/useLive';
import { WorkOnThis } from '../../components/exercise/WorkOnThis';
import { useWords } from '../../components/ui/useWords';
import { LEVELS, themeRoute } from '../../content/puzzles';
import type { Theme } from '../../content/puzzles';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { mistakeToWorkOn } from '../../state/exercise/mistakes';
import { countAt } from '../../state/practice/catalog';
import type { Catalog } from '../../content/puzzles';
import { PATH } from '../../state/practice/climb';
import { records } from '../../storage/registry';
import { ThemeBar } from './ThemeBar';
import { ThemePicture } from '../../components/exercise/ThemePicture';

interface Props {
  readonly catalog: Catalog;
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
  const { catalog, theme } = props;
  // As text, so that a solved puzzle redraws only its own tile.
  const counts = useSaved(records.practice, ({ solved }) => LEVELS.map((level) => countAt(solved, theme, level)).join())
    .split(',')
    .map(Number);

  return (
    <li>
      <ThemePicture theme={theme} />
      <h3>
        <a {...linkTo(t, props, themeRoute(theme))}>{t.themes[theme]()}</a>
      </h3>
      <p>{t.themeAims[theme]()}</p>
      <details class="levels">
        <summary aria-label={t.practice.levelsOf({ theme: t.themes[theme]() })}>{t.practice.levels()}</summary>
        <div>
          {LEVELS.map((level, at) => {
            const [count, total] = [counts[at], catalog.totals[theme][level]];
            return (
              <a
                {...linkTo(t, props, themeRoute(theme, level))}
                aria-label={t.practice.levelProgress({ theme: t.themes[theme](), level, count, total })}
              >
                <span>{t.themes.level({ level })}</span> <small>{t.practice.fraction({ count, total })}</small>
              </a>
            );
          })}
        </div>
      </details>
      <ThemeBar theme={theme} />
    </li>
  );
}

/** Every kind of round, with how far the reader has come in each theme. */
export function ThemeList(props: Props): JSX.Element {
  const t = useWords();
  const mistake = useSaved(records.mistakes, mistakeToWorkOn);
  return (
    <nav id="themes" class="themes under-stage with-script screen-only" aria-labelledby="themes-title">
      <h2 id="themes-title">{t.practice.themes()}</h2>
      {mistake && <WorkOnThis mistake={mistake} />}
      <ul>
        {(['daily', 'mixed'] as const).map((mode) => (
          <li class="mode">
            <ThemePicture theme={mode} />
            <h3>
              <a {...linkTo(t, props, `/practice/?mode=${mode}`)}>{t.practice[mode]()}</a>
            </h3>
            <p>{t.practice[`${mode}Aim`]()}</p>
          </li>
        ))}
        {PATH.map((theme) => (
          <ThemeTile {...props} theme={theme} />
        ))}
      </ul>
    </nav>
  );
}
