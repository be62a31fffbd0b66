import type { JSX } from 'preact';
import { Button } from '../../components/ui/Button';
import { useWords } from '../../components/ui/useWords';
import { differingSwitches, mirror, newGame, otherSide, presets } from '../../engine/core';
import type { Position } from '../../engine/core';
import { tellRules } from '../../narration/rules';
import { studyOf } from './study';
import type { Study } from './study';
import type { Studying } from './useStudy';

const MODES = ['standard', 'avalanche'] as const;

/** The mode, and the way to copy a board. Each goes on from the board that is shown. */
export function BoardChoices({
  study,
  position,
  switchTo,
}: Pick<Studying, 'study' | 'switchTo'> & { position: Position }): JSX.Element {
  const t = useWords();
  const { game, reader } = study;
  const mode = MODES.find((each) => differingSwitches(game.rules, presets[each]).every((name) => name === 'stones'));
  const choose = (next: (typeof MODES)[number]): void => {
    const rules = { ...presets[next], stones: game.rules.stones };
    if (next !== mode) switchTo(studyOf(newGame(rules, position.turn === 'end' ? undefined : position), reader));
  };
  // A board is copied with the reader's row as A.
  const copy = (): void => {
    const { board, turn } = reader === 'b' ? mirror(position) : position;
    const start = newGame(game.rules, { board, turn: turn === 'b' ? 'b' : 'a' });
    switchTo({ ...studyOf(start, 'a'), entered: [] });
  };
  return (
    <>
      <div class="choices with-script">
        {MODES.map((each) => (
          <Button isPressed={each === mode} onClick={() => choose(each)}>
            {t.bestTurn[each]()}
          </Button>
        ))}
        <Button look="quiet" onClick={copy}>
          {t.bestTurn.copy()}
        </Button>
      </div>
      {!mode && <p>{tellRules(t, game.rules)}</p>}
    </>
  );
}

/** Says who moves, before any move is made. */
export function Opener({ study: { game, reader }, ask }: { study: Study; ask: Studying['ask'] }): JSX.Element {
  const t = useWords();
  const isReaders = game.start.turn === reader;
  return (
    <Button look="quiet" onClick={() => ask({ kind: 'turn', side: isReaders ? otherSide(reader) : reader })}>
      {isReaders ? t.referee.theyMove() : t.referee.iMove()}
    </Button>
  );
}
