import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Rules } from '../../engine';
import type { Words } from '../../i18n';
import { Button } from '../Button';
import { RulesPicker } from '../rules/RulesPicker';
import { tellRules } from '../telling/rules';
import { OpponentFields } from './OpponentFields';
import { SEATS, isUnfinished, newMatch, withUsualSeat } from './match';
import type { Match } from './match';
import { peopleOf } from './people';

interface Props {
  readonly t: Words;
  /** The match on the board, whose settings the form starts with. */
  readonly match: Match;
  readonly names: readonly string[];
  readonly onStart: (match: Match) => void;
  readonly onClose: () => void;
}

/** The game on the board is untouched until a new one is started. */
export function NewGame({ t, match, names, onStart, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [opponent, setOpponent] = useState(match.opponent);
  const [rules, setRules] = useState(match.game.rules);
  const [seat, setSeat] = useState(withUsualSeat(newMatch(rules, opponent, match.seat)).seat);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  // Only a change of sowing moves the seat, so that the reader can still choose the other one.
  const changeRules = (next: Rules): void => {
    if (next.sowing !== rules.sowing) setSeat(withUsualSeat(newMatch(next, opponent, seat)).seat);
    setRules(next);
  };

  return (
    <dialog ref={dialog} class="new-game" aria-labelledby="new-game-title" onClose={onClose}>
      <form method="dialog" onSubmit={() => onStart(newMatch(rules, opponent, seat))}>
        <h2 id="new-game-title">{t.play.newGame()}</h2>
        <OpponentFields t={t} opponent={opponent} onChange={setOpponent} />
        <label class="field">
          <span>{t.play.whoStarts()}</span>
          <select value={seat} onChange={({ currentTarget }) => setSeat(SEATS[currentTarget.selectedIndex])}>
            {SEATS.map((each) => (
              <option value={each}>{peopleOf(t, newMatch(rules, opponent, each), names).first.name}</option>
            ))}
          </select>
        </label>
        <details>
          <summary>{tellRules(t, rules)}</summary>
          <RulesPicker t={t} rules={rules} onChange={changeRules} />
        </details>
        {isUnfinished(match) && <p class="aside">{t.play.willBeKept()}</p>}
        <div class="actions">
          <Button onClick={() => dialog.current?.close()}>{t.play.cancel()}</Button>
          <button class="button primary">{t.play.start()}</button>
        </div>
      </form>
    </dialog>
  );
}
