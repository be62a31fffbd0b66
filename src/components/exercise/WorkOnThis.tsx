import type { JSX } from 'preact';
import { pathTo } from '../../i18n';
import { noteCured } from '../../state/exercise/mistakes';
import type { Mistake } from '../../tutor/mistakes';
import { Button, LinkButton } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { useWords } from '../ui/useWords';
import './work-on-this.css';

interface Props {
  readonly mistake: Mistake;
  /** The lesson whose end the round leads back to. Otherwise it leads to Practice. */
  readonly lesson?: string;
}

/** Suggests a round on the rule that the reader keeps missing. Once it is put away, it waits for two more misses. */
export function WorkOnThis({ mistake, lesson }: Props): JSX.Element {
  const t = useWords();
  return (
    <div class="work-on-this screen-only">
      <p>{t.cures[mistake]()}</p>
      <LinkButton href={pathTo(t.locale, `/set/?mistake=${mistake}${lesson ? `&after=${lesson}` : ''}`)}>
        {t.workOn.offer()}
      </LinkButton>
      <Button look="quiet" label={t.workOn.notNow()} onClick={() => noteCured(mistake)}>
        <Icon name="close" />
      </Button>
    </div>
  );
}
