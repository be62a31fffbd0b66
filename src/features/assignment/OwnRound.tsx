import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readAddress, setAddress } from '../../browser/address';
import { LinkedSet } from '../../components/assignments/LinkedSet';
import { SetRun } from '../../components/assignments/SetRun';
import type { EndingProps } from '../../components/assignments/SetRun';
import { formatAssignment } from '../../components/assignments/assignment';
import { assignmentOf } from '../../components/assignments/link';
import { curedIn } from '../../components/assignments/outcomes';
import { Button, LinkButton } from '../../components/ui/Button';
import { Confetti } from '../../components/ui/Confetti';
import { useWords } from '../../components/ui/useWords';
import { roundFor } from '../../content/cures/round';
import { seededRandom } from '../../engine/random';
import { pathTo } from '../../i18n';
import type { Mistake } from '../../tutor/mistakes';

interface Props {
  readonly mistake: Mistake;
  readonly exit: string;
}

/** The history entry remembers it, so that a reload asks the same questions. */
function newSeed(): number {
  const seed = Math.floor(Math.random() * 2 ** 30);
  setAddress({ memory: { seed } });
  return seed;
}

/** A round on one mistake, for a reader on their own. It has no card. */
export function OwnRound({ mistake, exit }: Props): JSX.Element {
  const t = useWords();
  const [seed, setSeed] = useState(() => Number(readAddress().memory.seed) || newSeed());
  const ids = roundFor(mistake, (id) => seededRandom(seed, Number(id.slice(1)))());
  const title = t.workOn.offer();

  function Ending({ run }: EndingProps): JSX.Element {
    const isCured = curedIn(run, ids).length > 0;
    return (
      <div class="set-ending">
        {isCured && <Confetti />}
        <h2>{isCured ? t.workOn.cured() : t.workOn.notYet()}</h2>
        <p>{t.cures[mistake]()}</p>
        <div class="actions">
          {!isCured && (
            <Button look="main" onClick={() => setSeed(newSeed())}>
              {t.round.again()}
            </Button>
          )}
          <LinkButton look={isCured ? 'main' : 'plain'} href={pathTo(t.locale, '/')}>
            {t.player.done()}
          </LinkButton>
        </div>
      </div>
    );
  }

  return (
    <LinkedSet
      key={seed}
      heading={title}
      search={formatAssignment({ kind: 'puzzles', ids, title })}
      isScreen
      exit={exit}
    >
      {(set) => <SetRun assignment={assignmentOf(set)} puzzles={set.puzzles} {...{ exit, Ending }} />}
    </LinkedSet>
  );
}
