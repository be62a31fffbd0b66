import type { JSX } from 'preact';
import { StageName } from '../stage/StageBar';
import { Button } from '../ui/Button';
import { useWords } from '../ui/useWords';

/** A game's bar: its name, and New game. */
export function GameBar({ name, onNew }: { name: string; onNew: () => void }): JSX.Element {
  const t = useWords();
  return (
    <>
      <StageName>{name}</StageName>
      <span class="tool with-script screen-only">
        <Button look="quiet" onClick={onNew}>
          {t.play.newGame()}
        </Button>
      </span>
    </>
  );
}
