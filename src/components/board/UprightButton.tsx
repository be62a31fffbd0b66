import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { chooseUpright } from '../../browser/address/useUpright';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { useWords } from '../ui/useWords';
import { Upright } from './upright';

export function UprightButton({ hasWords }: { hasWords?: boolean }): JSX.Element {
  const t = useWords();
  const isUpright = useContext(Upright);
  return (
    <span class="tool with-script">
      <Button
        look="quiet"
        label={hasWords ? undefined : t.board.upright()}
        isPressed={isUpright}
        onClick={() => chooseUpright(!isUpright)}
      >
        <Icon name="turn" />
        {hasWords && t.board.upright()}
      </Button>
    </span>
  );
}
