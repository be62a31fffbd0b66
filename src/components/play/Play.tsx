import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatLink } from '../../engine';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { playSettings } from '../../storage/game';
import { AfterPaint } from '../AfterPaint';
import { Button } from '../Button';
import { Icon } from '../Icon';
import { tellRules } from '../telling/rules';
import { useSaved } from '../useSaved';
import { MoveList } from './MoveList';
import { NewGame } from './NewGame';
import { OpponentFields } from './OpponentFields';
import { OtherGames, useOtherGames } from './OtherGames';
import { Table } from './Table';
import { focusBoard, focusOtherGames, showBoard } from './focus';
import { formatMatch, gameSoFar, isFinished, rematch } from './match';
import { peopleOf } from './people';
import { ReviewSlot } from './review/ReviewSlot';
import { useMatch } from './useMatch';

export function Play({ locale }: { locale: Locale }): JSX.Element {
  const t = wordsFor(locale);
  const { state, dispatch, problem, switchTo } = useMatch(t);
  const { hasCoach, names } = useSaved(playSettings);
  const [isChoosing, setChoosing] = useState(false);
  const { match } = state;
  const { game, opponent } = match;
  const offers = useOtherGames(match);
  const people = peopleOf(t, match, names);
  const hasReview = useMemo(() => game.actions.length > 0 && isFinished(game), [game]);

  const goTo = (at: number): void => {
    dispatch({ kind: 'goTo', at });
    showBoard();
  };

  return (
    <div class="play">
      <div class="play-main">
        <header>
          <h1>{t.play.title()}</h1>
          {offers.length > 0 && (
            <button type="button" class="to-other-games screen-only" onClick={focusOtherGames}>
              {t.play.otherGamesCount({ count: offers.length })}
            </button>
          )}
          <div class="with-script screen-only">
            <Button onClick={() => setChoosing(true)}>{t.play.newGame()}</Button>
          </div>
        </header>
        <p class="alert" role="alert" hidden={!problem}>
          {problem}
        </p>
        <div class="card">
          <p class="rules-note">{t.play.matchUp({ rules: tellRules(t, game.rules), opponent: t.play[opponent]() })}</p>
          <Table
            t={t}
            state={state}
            dispatch={dispatch}
            people={people}
            hasCoach={hasCoach}
            onPlayAgain={() => switchTo(rematch(match))}
          />
        </div>
        {hasReview && <ReviewSlot t={t} match={match} people={people} />}
      </div>
      <AfterPaint change={state.cause === 'played' && match}>
        <div class="play-side with-script">
          <OtherGames
            t={t}
            offers={offers}
            onPick={(next, saved) => {
              switchTo(next, saved);
              focusBoard();
            }}
          />
          <section class="screen-only">
            <h2>{t.play.settings()}</h2>
            <OpponentFields
              t={t}
              opponent={opponent}
              onChange={(next) => dispatch({ kind: 'opponent', opponent: next })}
            />
            <label class="switch">
              <input
                type="checkbox"
                checked={hasCoach}
                onChange={() => playSettings.update((settings) => ({ ...settings, hasCoach: !hasCoach }))}
              />
              {t.play.coach()}
            </label>
          </section>
          <section>
            <h2>{t.play.moves()}</h2>
            <MoveList t={t} match={match} people={people} onPick={goTo} />
            <div class="card-links">
              <button
                type="button"
                data-copy-link={`${pathTo(locale, '/play/')}?${formatMatch(match, gameSoFar(match))}`}
              >
                <Icon name="link" />
                {t.play.copyLink()}
              </button>
              <a href={`${pathTo(locale, '/referee/')}?${formatLink(gameSoFar(match))}`}>
                {t.exercise.openInReferee()}
              </a>
            </div>
          </section>
        </div>
      </AfterPaint>
      {isChoosing && (
        <NewGame t={t} match={match} names={names} onStart={switchTo} onClose={() => setChoosing(false)} />
      )}
    </div>
  );
}
