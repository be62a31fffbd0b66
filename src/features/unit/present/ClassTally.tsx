import type { JSX } from 'preact';
import { address } from '../../../browser/address';
import { useSaved } from '../../../browser/useLive';
import { Button } from '../../../components/ui/Button';
import { useWords } from '../../../components/ui/useWords';
import type { Slot } from '../../../state/address';
import { tallySchema } from '../../../storage/records/unit';
import type { Tally } from '../../../storage/records/unit';
import { records } from '../../../storage/registry';
import { BARS, BarGraph } from '../Figures';

/** Each showing of the slides has its own, so that the next class starts from nothing. */
const TALLY: Slot<Tally> = { name: 'tally', schema: tallySchema };
const sumOf = (tally: Tally): number => tally[0] + tally[1] + tally[2];

/** The device keeps the latest too, in case the tab is closed. */
function keep(tally: Tally): void {
  address.remember(TALLY, tally);
  records.unit.update((data) => ({ ...data, tally }));
}

/** The class's games, counted by the teacher, beside the computer's once those are shown. */
export function ClassTally({ scale, experiment }: { scale: number; experiment?: Tally }): JSX.Element {
  const t = useWords();
  const latest = useSaved(records.unit).tally;
  const tally = address.recall(TALLY) ?? [0, 0, 0];
  const games = experiment ? sumOf(experiment).toLocaleString(t.locale) : 0;
  const count = (bar: number, by: number): void => {
    const [first, second, tie] = tally.map((each, at) => (at === bar ? each + by : each));
    keep([first, second, tie]);
  };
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
        {sumOf(tally) === 0 && sumOf(latest) > 0 ? (
          <Button look="quiet" onClick={() => keep(latest)}>
            {t.present.latest()}
          </Button>
        ) : (
          <Button look="quiet" isDisabled={sumOf(tally) === 0} onClick={() => keep([0, 0, 0])}>
            {t.present.clear()}
          </Button>
        )}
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
