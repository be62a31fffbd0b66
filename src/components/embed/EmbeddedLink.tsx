import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { parseLink, readQuery } from '../../engine';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { PuzzleCard } from '../practice/PuzzleCard';
import { LinkedSet } from '../sets/LinkedSet';
import { linkedGame } from '../telling/linkedGame';
import { PositionCard } from './PositionCard';
import { exerciseRemote } from './Remote';

/** The puzzle that the address names, or else its position. */
export function EmbeddedLink({ locale }: { locale: Locale }): JSX.Element {
  const t = wordsFor(locale);
  const [search, setSearch] = useState<string>();
  useLayoutEffect(() => setSearch(location.search), []);
  if (search === undefined) return <h1>{t.stage.title()}</h1>;

  if (readQuery(search).has('puzzle')) {
    return (
      <LinkedSet t={t} heading={t.stage.title()} parameter="puzzle">
        {({ puzzles: [puzzle] }) => (
          <PuzzleCard
            t={t}
            puzzle={puzzle}
            heading="h1"
            remote={exerciseRemote(t, pathTo(locale, `/practice/?puzzle=${puzzle.id}`))}
          />
        )}
      </LinkedSet>
    );
  }

  const { game, problem } = linkedGame(t, parseLink(search));
  return (
    <>
      {!game && <h1>{t.stage.title()}</h1>}
      {problem && (
        <p role="alert" class="alert">
          {problem}
        </p>
      )}
      {game && <PositionCard t={t} game={game} />}
    </>
  );
}
