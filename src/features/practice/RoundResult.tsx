import type { JSX } from 'preact';
import { useSaved } from '../../browser/useLive';
import type { Running } from '../../components/assignments/useRun';
import { WorkOnThis } from '../../components/exercise/WorkOnThis';
import { Confetti } from '../../components/stage/Confetti';
import { Stage } from '../../components/stage/Stage';
import type { StageFrame } from '../../components/stage/Stage';
import { Button, LinkButton } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { useWords } from '../../components/ui/useWords';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { mistakeToWorkOn } from '../../state/exercise/mistakes';
import { TOP_STEP, climbOf, levelAt, themeAfter } from '../../state/practice/climb';
import { ownTheme, themeOfRound } from '../../state/practice/opening';
import type { Round } from '../../state/practice/opening';
import { outcomeOf } from '../../state/run/tries';
import type { PracticeData } from '../../storage/records/practice';
import { records } from '../../storage/registry';
import { ThemeBar } from './ThemeBar';
import { ThemePicture } from '../../components/exercise/ThemePicture';
import { Week } from './Week';
import './round-result.css';

interface Props extends Pick<StageFrame, 'exit' | 'bar'> {
  readonly running: Running<Round>;
  readonly onFollow: (search: string) => void;
}

const rightIn = (round: Round, ids: readonly string[]): number =>
  ids.filter((id) => outcomeOf(round, id) === 'first').length;

function tellClimb(t: Words, round: Round, data: PracticeData): string | undefined {
  const [theme, { from = 0 }] = [themeOfRound(round), round];
  if (!theme) return undefined;
  const { best, step } = climbOf(data, theme);
  if (best >= TOP_STEP && from < TOP_STEP) return t.round.mastered({ theme: t.themes[theme]() });
  return levelAt(step) > levelAt(from) ? t.round.reached({ level: levelAt(step) }) : undefined;
}

/** The best thing that is true of the round. */
function tellPraise(t: Words, round: Round): string {
  const { ids, secondGoes, solved, helped } = round;
  const [right, second] = [rightIn(round, ids), rightIn(round, secondGoes)];
  const mended = helped.filter((id) => solved.includes(id)).length;
  if (right === ids.length) return t.round.allRight();
  if (second > 0) return t.round.secondGoes({ count: second });
  if (mended > 0) return t.round.mended({ count: mended });
  return right > 0 ? t.round.someRight({ count: right }) : t.round.finished();
}

/** A tick for each that was right at the first try, and a way back to each of the others, ticked once it is solved. */
function Marks({ run, ask }: Running<Round>): JSX.Element {
  const t = useWords();
  return (
    <ol class="marks">
      {run.ids.map((id, at) => (
        <li class={outcomeOf(run, id)}>
          {outcomeOf(run, id) === 'first' ? (
            <span role="img" aria-label={t.round.right({ number: at + 1 })}>
              <Icon name="check" />
            </span>
          ) : (
            <Button label={t.round.retry({ number: at + 1 })} onClick={() => ask({ kind: 'goTo', at })}>
              <Icon name={run.solved.includes(id) ? 'check' : 'replay'} />
            </Button>
          )}
        </li>
      ))}
    </ol>
  );
}

export function RoundResult({ running, onFollow, ...frame }: Props): JSX.Element {
  const t = useWords();
  const [{ run }, data] = [running, records.practice.read()];
  const mistake = useSaved(records.mistakes, mistakeToWorkOn);
  const [count, total, theme] = [rightIn(run, run.ids), run.ids.length, themeOfRound(run)];
  const next = run.day ? ownTheme(data) : theme && themeAfter(data, theme);

  const task = (
    <>
      {count * 2 > total && <Confetti />}
      <div>
        {!run.day && !mistake && <ThemePicture theme={theme ?? 'mixed'} />}
        <h2 class="task">{tellClimb(t, run, data) ?? tellPraise(t, run)}</h2>
        <p class="score">{t.round.score({ count, total })}</p>
        {theme && <ThemeBar theme={theme} />}
        {run.day && <Week />}
      </div>
      <div>
        <Marks {...running} />
        {mistake ? (
          <WorkOnThis mistake={mistake} />
        ) : (
          run.solved.length < total && <p class="help">{t.round.retryHelp()}</p>
        )}
      </div>
    </>
  );
  const actions = (
    <>
      <Button look="main" onClick={() => onFollow(next ? `?theme=${next}` : '?mode=mixed')}>
        {next && next !== theme ? t.round.nextTheme({ theme: t.themes[next]() }) : t.round.next()}
        <Icon name="right" />
      </Button>
      <LinkButton look="quiet" href={pathTo(t.locale, '/')}>
        {t.player.done()}
      </LinkButton>
    </>
  );
  return (
    <div data-round={run.set}>
      <Stage {...frame} {...{ task, actions }} isScreen class="round-result" />
    </div>
  );
}
