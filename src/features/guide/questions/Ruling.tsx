import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { framesOf } from '../../../components/board/frames';
import { ShareButton } from '../../../components/share/ShareButton';
import { useWords } from '../../../components/ui/useWords';
import { dissentFrom, gameOfCase, moveOfCase, rulingOn } from '../../../content/disputes';
import type { Case } from '../../../content/disputes';
import { pathTo } from '../../../i18n';
import { BeforeAfter } from '../BeforeAfter';
import type { House } from '../useHouse';
import { Otherwise } from './Otherwise';

interface Props {
  readonly id: Case;
  readonly house: House;
  /** What the reader said happened. */
  readonly asked: string;
}

/** The ruling in a sentence, played on a board, and the rules that give another. */
export function Ruling({ id, house: { rules, isMirrored, query }, asked }: Props): JSX.Element {
  const t = useWords();
  const change = useMemo(() => {
    const frames = framesOf([moveOfCase(id, rules)]);
    return { before: frames[0], frames };
  }, [id, rules]);
  const changes = useMemo(
    () => dissentFrom(id, rules).map((other) => ({ ...other, game: gameOfCase(id, other.rules) })),
    [id, rules],
  );
  const ruling = rulingOn(id, rules);
  return (
    <div data-ruling={ruling}>
      <h2 tabIndex={-1}>
        <small>{asked}</small> {t.disputeRulings[ruling]()}
      </h2>
      <BeforeAfter {...{ change, isMirrored }} isPlaying>
        <ShareButton options={[{ link: pathTo(t.locale, `/questions/?${query}&dispute=${id}`) }]} hasWords />
      </BeforeAfter>
      <Otherwise changes={changes} />
    </div>
  );
}
