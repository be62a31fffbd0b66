import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { saveMirror } from '../../browser/address/useMirror';
import { RulesPicker } from '../../components/rules-picker/RulesPicker';
import { Checkbox } from '../../components/ui/Checkbox';
import { Dialog } from '../../components/ui/Dialog';
import { Select } from '../../components/ui/Field';
import { useWords } from '../../components/ui/useWords';
import { newGame } from '../../engine/core';
import type { Rules } from '../../engine/core';
import { shuffledPosition } from '../../engine/deal';
import { SEATS, isUnfinished, newMatch } from '../../state/game/match';
import { isRung, withUsualSeat } from '../../state/game/play';
import type { KalahMatch } from '../../state/game/play';
import { readMyRules } from '../../state/myRules';
import { records } from '../../storage/registry';
import { FriendFields } from './FriendFields';
import { Ladder } from './ladder/Ladder';
import { peopleOf } from '../../components/game/people';

interface Props {
  /** The match on the board. The form starts with its settings, but for the reader's own rules. */
  readonly match: KalahMatch;
  /** It is among the saved games. */
  readonly isKept: boolean;
  readonly onStart: (match: KalahMatch) => void;
  readonly onClose: () => void;
}

/** Nothing changes until a new game is started. */
export function NewGame({ match, isKept, onStart, onClose }: Props): JSX.Element {
  const t = useWords();
  const [draft, setDraft] = useState<KalahMatch>(() => ({
    ...withUsualSeat(newMatch(newGame(readMyRules() ?? match.game.rules), match.opponent, match.seat)),
    names: match.names.length > 0 ? match.names : records.play.read().names,
  }));
  const { game, opponent, seat, names } = draft;
  const wasMirrored = records.mirror.read().isMirrored;
  const [isMirrored, setMirrored] = useState(wasMirrored);
  const [isFaceToFace, setFaceToFace] = useState(records.play.read().isFaceToFace === true);
  const [isShuffled, setShuffled] = useState(false);

  // Only a change of sowing moves the seat, so that the reader can still choose the other one.
  const changeRules = (rules: Rules): void => {
    const next = { ...newMatch(newGame(rules), opponent, seat), names };
    setDraft(rules.sowing === game.rules.sowing ? next : withUsualSeat(next));
  };
  const start = (): void => {
    if (opponent === 'friend') records.play.update((settings) => ({ ...settings, names, isFaceToFace }));
    if (isMirrored !== wasMirrored) saveMirror(isMirrored);
    const first = isShuffled ? newGame(game.rules, shuffledPosition(game.rules.stones, Math.random)) : game;
    onStart({ ...newMatch(first, opponent, seat), names });
  };

  return (
    <Dialog id="new-game" title={t.play.newGame()} confirm={t.play.start()} onConfirm={start} onClose={onClose}>
      <Ladder opponent={opponent} onChange={(next) => setDraft({ ...draft, opponent: next })} />
      {opponent === 'friend' && (
        <FriendFields
          names={names}
          onRename={(next) => setDraft({ ...draft, names: next })}
          seating={[isFaceToFace, setFaceToFace]}
        />
      )}
      <Select
        label={t.play.whoStarts()}
        value={seat}
        options={SEATS}
        nameOf={(each) => peopleOf(t, { ...draft, seat: each }).first.name}
        onChange={(next) => setDraft({ ...draft, seat: next })}
      />
      <RulesPicker rules={game.rules} onChange={changeRules} mirror={[isMirrored, setMirrored]} />
      <Checkbox label={t.play.shuffle()} isChecked={isShuffled} onChange={setShuffled} />
      {isShuffled && isRung(opponent) && <p class="help">{t.play.shuffledIsPractice()}</p>}
      {isShuffled && game.rules.pie && <p class="help">{t.play.noSwapIfShuffled()}</p>}
      {isUnfinished(match) && isKept && <p class="help">{t.play.willBeSaved()}</p>}
    </Dialog>
  );
}
