import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Words } from '../../i18n';
import { savedGames } from '../../storage/game';
import type { SavedGame } from '../../storage/game';
import { Button } from '../Button';
import { tellRules } from '../telling/rules';
import { useSaved } from '../useSaved';
import { formatMatch } from './match';
import type { Match } from './match';
import { matchOf } from './useMatch';

interface Props {
  readonly t: Words;
  readonly offers: readonly Offer[];
  readonly onPick: (match: Match, saved: SavedGame) => void;
}

interface Offer {
  readonly saved: SavedGame;
  readonly match: Match;
}

/** The reader's own games come before those set aside. */
function offersFrom(games: readonly SavedGame[]): Offer[] {
  return [...games]
    .sort((one, other) => Number(one.isAside) - Number(other.isAside))
    .filter(({ link }, index, all) => all.findIndex((game) => game.link === link) === index)
    .flatMap((saved) => {
      const match = matchOf(saved);
      return match ? [{ saved, match }] : [];
    });
}

/** Every unfinished game but the one on the board. */
export function useOtherGames(current: Match): Offer[] {
  const link = formatMatch(current, current.game);
  const games = useSaved(savedGames).games.filter((game) => game.link !== link);
  // Every move rewrites the record, and must not replay all the other games.
  return useMemo(() => offersFrom(games), [JSON.stringify(games)]);
}

export function OtherGames({ t, offers, onPick }: Props): JSX.Element | null {
  if (offers.length === 0) return null;
  return (
    <section id="other-games" class="other-games screen-only" tabIndex={-1}>
      <h2>{t.play.otherGames()}</h2>
      <ul>
        {offers.map(({ saved, match }) => (
          <li key={saved.link}>
            <Button onClick={() => onPick(match, saved)}>
              <strong>{saved.isAside ? t.play.resume() : t.play.backToMyGame()}</strong>{' '}
              {t.play.savedGame({
                rules: tellRules(t, match.game.rules),
                opponent: t.play[match.opponent](),
                count: match.at,
              })}
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
