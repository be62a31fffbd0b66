import type { JSX } from 'preact';
import { Button } from '../../components/ui/Button';
import { Confetti } from '../../components/ui/Confetti';
import { Icon } from '../../components/ui/Icon';
import { Stage } from '../../components/ui/Stage';
import type { Frame } from '../../components/ui/Stage';
import { useWords } from '../../components/ui/useWords';
import { THEMES, themeOf } from '../../content/puzzles';
import type { Round } from './MixedRound';

interface Props extends Pick<Frame, 'exit' | 'bar'> {
  readonly round: Round;
  readonly onFollow: (search: string) => void;
}

const ICONS = { clean: 'check', slipped: 'close', skipped: 'skip' } as const;

export function RoundResult({ round: { ids, solved, slipped }, onFollow, ...frame }: Props): JSX.Element {
  const t = useWords();
  const isClean = (id: string): boolean => solved.includes(id) && !slipped.includes(id);
  const markOf = (id: string): keyof typeof ICONS => {
    if (slipped.includes(id)) return 'slipped';
    return solved.includes(id) ? 'clean' : 'skipped';
  };
  const count = ids.filter(isClean).length;
  const rows = THEMES.map((theme) => {
    const asked = ids.filter((id) => themeOf(id) === theme);
    return { theme, asked, misses: asked.filter((id) => slipped.includes(id)).length };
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
                <span class={markOf(id)}>
                  <Icon name={ICONS[markOf(id)]} />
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
  const reply = { text: slipped.length > 0 ? t.practice.comesBack() : '' };
  return <Stage {...frame} {...{ task, actions, reply }} isScreen class="round-result" />;
}
