import type { JSX } from 'preact';
import { StepBar } from '../../components/stage/StageBar';
import { Icon } from '../../components/ui/Icon';
import { useWords } from '../../components/ui/useWords';
import { placeOf, themeOf } from '../../content/puzzles';
import type { PracticeRun } from '../../state/practice/activity';

/** Where the reader is, which leads to all the themes. */
export function PracticeBar({ run: { set, ids, at, isBack } }: { run: PracticeRun }): JSX.Element {
  const t = useWords();
  const theme = set === 'mixed' ? undefined : themeOf(ids[0]);
  return (
    <a class={theme ? 'place' : 'place in-round'} href="#themes" title={t.practice.allThemes()}>
      {theme ? (
        <>
          <strong>
            {t.themes[theme]()}
            <Icon name="down" />
          </strong>{' '}
          <small>
            {set === 'daily' ? t.practice.daily() : t.practice[isBack ? 'placeAgain' : 'place'](placeOf(ids[0]))}
          </small>
        </>
      ) : (
        <>
          <strong>{at < ids.length ? t.round.place({ number: at + 1, total: ids.length }) : t.round.title()}</strong>
          <StepBar at={at} count={ids.length} />
        </>
      )}
    </a>
  );
}
