import type { JSX } from 'preact';
import { useSaved } from '../../../browser/useLive';
import { Face } from '../../../components/game/Face';
import { Icon } from '../../../components/ui/Icon';
import { classes } from '../../../components/ui/classes';
import { useWords } from '../../../components/ui/useWords';
import { LADDER } from '../../../engine/ladder';
import type { Rung } from '../../../engine/ladder';
import { tallyOf } from '../../../state/game/ladder';
import { isRung } from '../../../state/game/play';
import type { Opponent } from '../../../state/game/play';
import { records } from '../../../storage/registry';
import '../../../components/ui/field.css';
import './ladder.css';

interface Props {
  readonly opponent: Opponent;
  readonly onChange: (opponent: Opponent) => void;
}

/** Every opponent, none of them locked, with the reader's record against the chosen one. */
export function Ladder({ opponent, onChange }: Props): JSX.Element {
  const t = useWords();
  const data = useSaved(records.ladder);
  const recordOf = (rung: Rung): string => {
    const tally = tallyOf(data, rung);
    return tally.won + tally.tied + tally.lost > 0 ? t.rungs.record(tally) : t.rungs.unplayed();
  };
  return (
    <fieldset class="ladder">
      <legend class="visually-hidden">{t.play.opponent()}</legend>
      <div>
        {([...LADDER, 'friend', 'far'] as const).map((each, index) => (
          <label class={classes({ chosen: each === opponent, person: !isRung(each) })}>
            {isRung(each) && <small>{index + 1}</small>}
            {isRung(each) && <Face rung={each} />}
            {t.play[each]()}
            {isRung(each) && tallyOf(data, each).won > 0 && <Icon name="check" />}
            <input
              type="radio"
              name="opponent"
              value={each}
              checked={each === opponent}
              onChange={() => onChange(each)}
            />
          </label>
        ))}
        <p class="help" aria-live="polite">
          {opponent === 'far' && t.far.how()}
          {isRung(opponent) && <strong>{t.rungs[opponent]()}</strong>} {isRung(opponent) && recordOf(opponent)}
        </p>
      </div>
    </fieldset>
  );
}
