import type { JSX } from 'preact';
import { formatLink } from '../../engine';
import type { Game } from '../../engine';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { LinkButton } from '../ui/Button';

export function RefereeLink({ t, game }: { t: Words; game: Game }): JSX.Element {
  return (
    <LinkButton look="quiet" href={pathTo(t.locale, `/referee/?${formatLink(game)}`)}>
      {t.game.openInReferee()}
    </LinkButton>
  );
}
