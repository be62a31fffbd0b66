import type { JSX } from 'preact';
import { useAddress } from '../../browser/address/useAddress';
import { LinkedSet } from '../../components/assignments/LinkedSet';
import { linkedGame } from '../../components/game/linkedGame';
import { LinkButton } from '../../components/ui/Button';
import { Alert } from '../../components/ui/Notice';
import { Stage } from '../../components/ui/Stage';
import { useWords, withLocale } from '../../components/ui/useWords';
import { parseLink, readQuery } from '../../engine/core';
import { pathTo } from '../../i18n';
import { EmbeddedPosition } from './EmbeddedPosition';
import { ProjectedExercise } from './ProjectedExercise';

/** The puzzle that the address names, or else its position. */
export const EmbeddedLink = withLocale(function EmbeddedLink(): JSX.Element {
  const t = useWords();
  const address = useAddress();

  if (address && readQuery(address.search).has('puzzle')) {
    return (
      <LinkedSet heading={t.embed.title()} parameter="puzzle" isScreen>
        {({ puzzles: [puzzle] }) => (
          <ProjectedExercise
            exercise={puzzle}
            heading="h1"
            href={pathTo(t.locale, 'theme' in puzzle ? `/practice/?puzzle=${puzzle.id}` : `/set/?puzzles=${puzzle.id}`)}
          />
        )}
      </LinkedSet>
    );
  }

  const first = typeof address?.memory.first === 'string' ? address.memory.first : address?.search;
  const { game, problem } = first === undefined ? {} : linkedGame(t, parseLink(first));
  if (game) return <EmbeddedPosition first={game} problem={problem} />;
  const task = (
    <>
      <h1>{t.embed.title()}</h1>
      <Alert>{problem}</Alert>
      <p class="without-script">{t.page.needsScript()}</p>
    </>
  );
  // The referee keeps what could be read, and lets the rest be corrected.
  const wayOut = address && (
    <LinkButton look="main" href={pathTo(t.locale, `/referee/${address.search}`)} isNewTab>
      {t.game.openInReferee()}
    </LinkButton>
  );
  return <Stage isScreen task={task} actions={wayOut} />;
});
