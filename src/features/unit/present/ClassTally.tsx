import type { JSX } from 'preact';
import { useSaved } from '../../../browser/useLive';
import { Button } from '../../../components/ui/Button';
import { useWords } from '../../../components/ui/useWords';
import type { Tally } from '../../../storage/records/unit';
import { records } from '../../../storage/registry';
import { BARS, BarGraph } from '../Figures';

const changeTally = (change: (count: number, bar: number) => number): void =>
  void records.unit.update(({ tally: [first, second, tie], ...data }) => ({
    ...data,
    tally: [change(first, 0), change(second, 1), change(tie, 2)],
  }));

const count = (bar: number, by: number): void =>
  changeTally((games, each) => Math.max(games + (each === bar ? by : 0), 0));

/** The class's games, counted by the teacher, beside the computer's once those are shown. */
export function ClassTally({ scale, experiment }: { scale: number; experiment?: Tally }): JSX.Element {
  const t = useWords();
  const { tally } = useSaved(records.unit);
  const games = experiment?.reduce((sum, each) => sum + each).toLocaleString(t.locale) ?? 0;
  return (
    <div class="graphs">
      <figure>
        <figcaption>{t.present.ours()}</figcaption>
        <BarGraph games={tally} scale={scale} hasValues />
      </figure>
      <div class="counters">
        {BARS.map((name, bar) => (
          <div>
            <Button label={t.present.add({ name: t.graph[name]() })} onClick={() => count(bar, 1)}>
              + {t.graph[name]()}
            </Button>
            <Button
              label={t.present.remove({ name: t.graph[name]() })}
              isDisabled={tally[bar] === 0}
              onClick={() => count(bar, -1)}
            >
              −
            </Button>
          </div>
        ))}
        <Button look="quiet" isDisabled={Math.max(...tally) === 0} onClick={() => changeTally(() => 0)}>
          {t.present.clear()}
        </Button>
      </div>
      {experiment && (
        <figure>
          <figcaption>{t.present.theirs({ count: games, name: t.play['rung-2']() })}</figcaption>
          <BarGraph games={experiment} scale={100} hasValues />
        </figure>
      )}
    </div>
  );
}
