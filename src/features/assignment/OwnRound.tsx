import type { JSX } from 'preact';
import { SetRun } from '../../components/assignments/SetRun';
import { loadItems } from '../../components/assignments/link';
import { useRun } from '../../components/assignments/useRun';
import { Confetti } from '../../components/stage/Confetti';
import { Button, LinkButton } from '../../components/ui/Button';
import { useWords } from '../../components/ui/useWords';
import { curedIn } from '../../state/run/outcomes';
import { outcomeOf } from '../../state/run/tries';
import { cureRun, drawCures } from '../../state/run/sets';
import type { Mistake } from '../../tutor/mistakes';

interface Props {
  readonly mistake: Mistake;
  readonly exit: string;
}

/** A round on one mistake, for a reader on their own. It has no card. */
export function OwnRound({ mistake, exit }: Props): JSX.Element {
  const t = useWords();
  const running = useRun(() => cureRun(mistake, loadItems));
  const { run, ask } = running;
  const isCured = curedIn(run, run.ids).length > 0;
  const count = run.ids.filter((id) => outcomeOf(run, id) === 'first').length;
  const ending = (
    <div class="set-ending">
      {isCured && <Confetti />}
      <h2>{isCured ? t.workOn.cured() : t.workOn.notYet()}</h2>
      <p>{t.cures[mistake]()}</p>
      {!isCured && <p>{t.workOn.whyNot({ count, total: run.ids.length })}</p>}
      <div class="actions">
        {!isCured && (
          <Button look="main" onClick={() => ask({ kind: 'switch', run: drawCures(mistake) })}>
            {t.round.again()}
          </Button>
        )}
        <LinkButton look={isCured ? 'main' : 'plain'} href={exit}>
          {t.player.done()}
        </LinkButton>
      </div>
    </div>
  );
  return <SetRun {...{ running, ending, exit }} title={t.workOn.offer()} />;
}
