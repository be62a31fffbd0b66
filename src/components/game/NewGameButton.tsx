import type { JSX } from 'preact';
import { Button } from '../ui/Button';
import { useWords } from '../ui/useWords';

export function NewGameButton({ onClick }: { onClick: () => void }): JSX.Element {
  const t = useWords();
  return (
    <span class="with-script screen-only">
      <Button look="quiet" onClick={onClick}>
        {t.play.newGame()}
      </Button>
    </span>
  );
}
