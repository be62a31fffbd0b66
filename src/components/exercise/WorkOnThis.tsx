import type { JSX } from 'preact';
import { pathTo } from '../../i18n';
import type { Mistake } from '../../tutor/mistakes';
import { LinkButton } from '../ui/Button';
import { useWords } from '../ui/useWords';
import './work-on-this.css';

/** Names the rule that the reader keeps missing, and leads to a round on it. */
export function WorkOnThis({ mistake }: { mistake: Mistake }): JSX.Element {
  const t = useWords();
  return (
    <div class="work-on-this screen-only">
      <p>{t.cures[mistake]()}</p>
      <LinkButton href={pathTo(t.locale, `/set/?mistake=${mistake}`)}>{t.workOn.offer()}</LinkButton>
    </div>
  );
}
