import type { JSX } from 'preact';
import { StepBar } from '../../components/stage/StageBar';
import { Icon } from '../../components/ui/Icon';
import { useWords } from '../../components/ui/useWords';
import type { Words } from '../../i18n';
import { lengthOf } from '../../state/practice/activity';
import { themeOfRound } from '../../state/practice/opening';
import type { Round } from '../../state/practice/opening';

function nameOf(t: Words, round: Round): string {
  const theme = themeOfRound(round);
  return theme ? t.themes[theme]() : t.practice[round.day ? 'daily' : 'mixed']();
}

/** The round and how far it has come. It leads to all the themes. */
export function PracticeBar({ round }: { round: Round }): JSX.Element {
  const t = useWords();
  const [{ at, isFinished }, total] = [round, lengthOf(round)];
  return (
    <a class="place" href="#themes" title={t.practice.allThemes()}>
      <strong>
        <span>{nameOf(t, round)}</span>
        <Icon name="down" />
      </strong>{' '}
      {at < total && <span class="visually-hidden">{t.round.place({ number: at + 1, total })}</span>}
      <StepBar at={isFinished ? total : at} count={total} />
    </a>
  );
}
