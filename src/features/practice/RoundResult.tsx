import type { JSX } from 'preact';
import { Confetti } from '../../components/stage/Confetti';
import { Stage } from '../../components/stage/Stage';
import type { StageFrame } from '../../components/stage/Stage';
import { Button } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import type { IconName } from '../../components/ui/Icon';
import { useWords } from '../../components/ui/useWords';
import type { Outcome } from '../../content/marks';
import { THEMES, themeOf } from '../../content/puzzles';
import { isMissed } from '../../state/practice/misses';
import type { OpenRun } from '../../state/run/activity';
import { outcomeOf } from '../../state/run/outcomes';
import { records } from '../../storage/registry';

interface Props extends Pick<StageFrame, 'exit' | 'bar'> {
  readonly run: OpenRun;
  readonly onFollow: (search: string) => void;
}

const MARKS = {
  first: { look: 'clean', icon: 'check' },
  helped: { look: 'slipped', icon: 'close' },
  missed: { look: 'slipped', icon: 'close' },
  skipped: { look: 'skipped', icon: 'skip' },
} as const satisfies Record<Outcome, { look: string; icon: IconName }>;

export function RoundResult({ run, onFollow, ...frame }: Props): JSX.Element {
  const t = useWords();
  const { ids, helped } = run;
  const isClean = (id: string): boolean => outcomeOf(run, id) === 'first';
  const count = ids.filter(isClean).length;
  const rows = THEMES.map((theme) => {
    const asked = ids.filter((id) => themeOf(id) === theme);
    return { theme, asked, misses: asked.filter((id) => helped.includes(id)).length };
  })
    .filter(({ asked }) => asked.length > 0)
    .sort((one, other) => other.misses - one.misses);
  const [weakest] = rows;

  const task = (
    <>
      {count * 2 > ids.length && <Confetti />}
      <h2 class="task">{t.round.score({ count, total: ids.length })}</h2>
      <ul>
        {rows.map(({ theme, asked }) => (
          <li>
            {t.themes[theme]()}
            <span role="img" aria-label={t.round.score({ count: asked.filter(isClean).length, total: asked.length })}>
              {asked.map((id) => (
                <span class={MARKS[outcomeOf(run, id)].look}>
                  <Icon name={MARKS[outcomeOf(run, id)].icon} />
                </span>
              ))}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
  const actions = (
    <>
      <Button look="main" onClick={() => onFollow('?mode=mixed')}>
        {t.round.again()}
      </Button>
      {weakest.misses > 0 && (
        <Button look="quiet" onClick={() => onFollow(`?theme=${weakest.theme}`)}>
          {t.round.practice({ theme: t.themes[weakest.theme]() })}
        </Button>
      )}
    </>
  );
  const reply = { text: ids.some((id) => isMissed(records.practice.read(), id)) ? t.practice.comesBack() : '' };
  return <Stage {...frame} {...{ task, actions, reply }} isScreen class="round-result" />;
}
