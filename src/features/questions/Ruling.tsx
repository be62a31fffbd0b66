import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BoardStage } from '../../components/board/BoardStage';
import { usePlayback } from '../../components/board/usePlayback';
import { Button } from '../../components/ui/Button';
import { useWords } from '../../components/ui/useWords';
import { dissentFrom, gameOfCase, moveOfCase, rulingOn } from '../../content/disputes';
import type { Case } from '../../content/disputes';
import type { Rules } from '../../engine/core';
import { narrate } from '../../narration/moves';
import { readerAgainst } from '../../narration/players';
import { Otherwise } from './Otherwise';

interface Props {
  readonly id: Case;
  readonly rules: Rules;
  /** What the reader said happened. */
  readonly asked: string;
}

/** The ruling in a sentence, played on a board, and the rules that give another. */
export function Ruling({ id, rules, asked }: Props): JSX.Element {
  const t = useWords();
  const players = readerAgainst(t, 'a');
  const moves = useMemo(() => [moveOfCase(id, rules)], [id, rules]);
  const changes = useMemo(
    () => dissentFrom(id, rules).map((change) => ({ ...change, game: gameOfCase(id, change.rules) })),
    [id, rules],
  );
  const playback = usePlayback(moves);
  const story = narrate(t, moves, players);
  const ruling = rulingOn(id, rules);
  return (
    <div class="ruled" data-ruling={ruling}>
      <BoardStage
        task={
          <h2 tabIndex={-1}>
            <small>{asked}</small> {t.disputeRulings[ruling]()}
          </h2>
        }
        board={{ scene: { position: moves[0].position }, players }}
        playback={playback}
        reply={{ text: story, brief: '' }}
        actions={<Button onClick={playback.replay}>{t.playback.watch()}</Button>}
        game={gameOfCase(id, rules)}
      />
      <Otherwise changes={changes} />
    </div>
  );
}
