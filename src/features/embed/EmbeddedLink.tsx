import type { JSX } from 'preact';
import { useAddress } from '../../browser/address/useAddress';
import { parseLink, readQuery } from '../../engine/core';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { linkedGame } from '../../components/game/linkedGame';
import { LinkedSet } from '../../components/assignments/LinkedSet';
import { Alert } from '../../components/ui/Notice';
import { Stage } from '../../components/ui/Stage';
import { EmbeddedPosition } from './EmbeddedPosition';
import { ProjectedExercise } from './ProjectedExercise';
import { LinkButton } from '../../components/ui/Button';

/** The puzzle that the address names, or else its position. */
export function EmbeddedLink({ locale }: { locale: Locale }): JSX.Element {
  const t = wordsFor(locale);
  const address = useAddress();

  if (address && readQuery(address.search).has('puzzle')) {
    return (
      <LinkedSet t={t} heading={t.embed.title()} parameter="puzzle" isScreen>
        {({ puzzles: [puzzle] }) => (
          <ProjectedExercise
            t={t}
            exercise={puzzle}
            heading="h1"
            href={pathTo(locale, `/practice/?puzzle=${puzzle.id}`)}
          />
        )}
      </LinkedSet>
    );
  }

  const first = typeof address?.memory.first === 'string' ? address.memory.first : address?.search;
  const { game, problem } = first === undefined ? {} : linkedGame(t, parseLink(first));
  if (game) return <EmbeddedPosition t={t} first={game} problem={problem} />;
  const task = (
    <>
      <h1>{t.embed.title()}</h1>
      <Alert>{problem}</Alert>
      <p class="without-script">{t.page.needsScript()}</p>
    </>
  );
  // The referee keeps what could be read, and lets the rest be corrected.
  const wayOut = address && (
    <LinkButton look="main" href={pathTo(locale, `/referee/${address.search}`)} isNewTab>
      {t.game.openInReferee()}
    </LinkButton>
  );
  return <Stage t={t} isScreen task={task} actions={wayOut} />;
}
