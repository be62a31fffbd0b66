import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { goToPage } from '../../browser/address/navigation';
import { useSaved } from '../../browser/useLive';
import { Button } from '../../components/ui/Button';
import { Dialog } from '../../components/ui/Dialog';
import { Icon } from '../../components/ui/Icon';
import { goTo } from '../../components/ui/focus';
import { useWords } from '../../components/ui/useWords';
import { replay, sideOf, storeOf } from '../../engine/core';
import type { Person } from '../../engine/core';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { tellRules } from '../../narration/rules';
import { isForFriend } from '../../state/game/farFriend';
import { gameSoFar } from '../../state/game/hand';
import { otherPerson } from '../../state/game/match';
import type { Match } from '../../state/game/match';
import { OPPONENTS, isOnPlay, ownGame, reviveKalah } from '../../state/game/play';
import type { KalahMatch } from '../../state/game/play';
import { fromSaved, removeGames } from '../../state/game/saving';
import { FOLLOWED } from '../../storage/records/gamePacking';
import type { SavedGame } from '../../storage/records/gamePacking';
import { records } from '../../storage/registry';
import { peopleOf } from '../../components/game/people';

/** The list opens with this many. */
const LATEST = 10;

const OFFERS = ['backToMyGame', 'resume', 'lookBack'] as const;

function offerOf({ id, isFinished }: SavedGame, ownId?: string): (typeof OFFERS)[number] {
  if (isFinished) return 'lookBack';
  return id === ownId ? 'backToMyGame' : 'resume';
}

/** Every saved game but the one on the board: the reader's own, the other unfinished ones, and then the rest. */
export function useOtherGames({ id }: KalahMatch): SavedGame[] {
  const { games } = useSaved(records.games);
  return useMemo(() => {
    const ownId = games.length > 0 ? ownGame()?.id : undefined;
    const rank = (game: SavedGame): number => OFFERS.indexOf(offerOf(game, ownId));
    return games
      .filter((game) => (isOnPlay(game) || game.opponent === FOLLOWED) && game.id !== id)
      .sort((one, other) => rank(one) - rank(other));
  }, [games, id]);
}

interface Row {
  readonly match: Match;
  readonly score: string;
  readonly details: string;
}

/** What a game with a friend far away is waiting for, if anything. */
function tellDue(t: Words, match: Match, { isFinished }: SavedGame): string | undefined {
  if (match.opponent !== 'far') return undefined;
  if (isForFriend(match) && !match.isSent) return t.far.unsent();
  if (isFinished) return undefined;
  return isForFriend(match) ? t.far.waiting() : t.brief.yourTurn();
}

function rowFor(t: Words, saved: SavedGame): Row | undefined {
  const match = fromSaved(saved.isFinished ? { ...saved, at: Infinity } : saved, [...OPPONENTS, FOLLOWED]);
  if (!match) return undefined;
  const { position, swapped } = replay(gameSoFar(match));
  const people = peopleOf(t, match);
  const scoreOf = (person: Person): string =>
    `${people[person].name} ${position.board[storeOf(sideOf(person, swapped))]}`;
  const facts = { rules: tellRules(t, match.game.rules), opponent: t.play[match.opponent](), count: match.at };
  const when = saved.time && new Date(saved.time).toLocaleString(t.locale, { dateStyle: 'medium', timeStyle: 'short' });
  return {
    match,
    score: [match.seat, otherPerson(match.seat)].map(scoreOf).join(' · '),
    details: [t.play.savedGame(facts), when].filter(Boolean).join(' · '),
  };
}

interface Props {
  readonly games: readonly SavedGame[];
  readonly onPick: (match: KalahMatch) => void;
}

function GameRow({ saved, onPick }: Omit<Props, 'games'> & { readonly saved: SavedGame }): JSX.Element | null {
  const t = useWords();
  const row = useMemo(() => rowFor(t, saved), [t, saved]);
  const [isAsking, setAsking] = useState(false);
  if (!row) return null;
  function open(): void {
    const match = reviveKalah(saved.isFinished ? { ...saved, at: Infinity } : saved);
    if (match) onPick(match);
    else goToPage(pathTo(t.locale, `/analysis/?game=${saved.id}`));
  }
  return (
    <li>
      <Button onClick={open}>
        <strong>{tellDue(t, row.match, saved) ?? t.play[offerOf(saved, ownGame()?.id)]()}</strong> {row.score}{' '}
        <small>{row.details}</small>
      </Button>
      <Button look="quiet" label={t.play.remove()} onClick={() => setAsking(true)}>
        <Icon name="close" />
      </Button>
      {isAsking && (
        <Dialog
          id="remove-game"
          title={t.play.removeTitle()}
          confirm={t.play.remove()}
          onConfirm={() => {
            goTo('#other-games');
            removeGames([saved.id]);
          }}
          onClose={() => setAsking(false)}
        >
          <p>{row.score}</p>
        </Dialog>
      )}
    </li>
  );
}

export function GameList({ games, onPick }: Props): JSX.Element | null {
  const t = useWords();
  const [isWhole, setWhole] = useState(false);
  if (games.length === 0) return null;
  return (
    <section id="other-games" class="other-games screen-only">
      <h2>{t.play.otherGames()}</h2>
      <ul>
        {(isWhole ? games : games.slice(0, LATEST)).map((saved) => (
          <GameRow key={saved.id} saved={saved} onPick={onPick} />
        ))}
      </ul>
      {games.length > LATEST && (
        <Button look="quiet" isExpanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {t.play.allGames({ count: games.length })}
        </Button>
      )}
    </section>
  );
}
