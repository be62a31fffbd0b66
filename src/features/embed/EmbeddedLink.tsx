import { untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { address } from '../../browser/address';
import { useOpeningSearch } from '../../browser/useLive';
import { LinkedSet } from '../../components/assignments/LinkedSet';
import { linkedGame } from '../../components/game/linkedGame';
import { Stage } from '../../components/stage/Stage';
import { LinkButton } from '../../components/ui/Button';
import { Alert } from '../../components/ui/Notice';
import { useWords, withLocale } from '../../components/ui/useWords';
import { parseLink, readQuery } from '../../engine/core';
import { pathTo } from '../../i18n';
import { AS_LINKED, EmbeddedPosition } from './EmbeddedPosition';
import { LoneExercise } from './ProjectedExercise';

/** The puzzle that the address names, or else its position. */
export const EmbeddedLink = withLocale(function EmbeddedLink(): JSX.Element {
  const t = useWords();
  const search = useOpeningSearch();
  if (search && readQuery(search).has('puzzle')) {
    return (
      <LinkedSet heading={t.embed.title()} parameter="puzzle" isScreen>
        {({ puzzles: [puzzle] }) => (
          <LoneExercise
            exercise={puzzle}
            href={pathTo(t.locale, 'theme' in puzzle ? `/practice/?puzzle=${puzzle.id}` : `/set/?puzzles=${puzzle.id}`)}
          />
        )}
      </LinkedSet>
    );
  }

  const first = search === undefined ? undefined : (untracked(() => address.recall(AS_LINKED)) ?? search);
  const { game, problem } = first === undefined ? {} : linkedGame(t, parseLink(first));
  if (game) return <EmbeddedPosition first={game} problem={problem} />;
  const task = (
    <>
      <h1>{t.embed.title()}</h1>
      <Alert>{problem}</Alert>
      <p class="without-script">{t.page.needsScript()}</p>
    </>
  );
  // The analysis board keeps what could be read, and lets the rest be corrected.
  const wayOut = search !== undefined && (
    <LinkButton look="main" href={pathTo(t.locale, `/referee/${search}`)} isNewTab>
      {t.game.analyze()}
    </LinkButton>
  );
  return <Stage isScreen task={task} actions={wayOut} />;
});
