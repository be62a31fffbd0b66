// What is behind More on any board.
import type { ComponentChildren, JSX } from 'preact';
import { withSeating } from '../../browser/address/seating';
import { formatLink, newGame, replay } from '../../engine/core';
import type { Game } from '../../engine/core';
import { pathTo } from '../../i18n';
import { LanguageButtons } from '../stage/LanguageButtons';
import { Button, LinkButton } from '../ui/Button';
import { useWords } from '../ui/useWords';
import { PlaybackControls } from './PlaybackControls';
import { askBoard } from './keys';
import type { Playback } from './usePlayback';

export interface MoreProps {
  readonly playback: Playback;
  /** The step on the board, since this sheet covers the stage's own. */
  readonly caption?: { readonly text: string; readonly brief?: string };
  /** The game to open on the analysis board. */
  readonly game?: Game;
  /** Its query, where that says more than the game does. */
  readonly query?: string;
  /** The page's own links to other languages are out of sight. */
  readonly hasLanguages?: boolean;
  readonly children?: ComponentChildren;
}

/** Leads to a teacher's exercise on the board that a game has reached. */
export function MakeLink({ game }: { game: Game }): JSX.Element {
  const t = useWords();
  const query = formatLink(newGame(game.rules, replay(game).position));
  return (
    <LinkButton look="quiet" href={pathTo(t.locale, `/teachers/make/?${query}`)}>
      {t.game.make()}
    </LinkButton>
  );
}

export function More({ playback, caption, game, query, hasLanguages, children }: MoreProps): JSX.Element {
  const t = useWords();
  const ask = (key: string): void =>
    askBoard(document.querySelector('.stage-more')?.closest('.stage')?.querySelector('.wood'), key);
  return (
    <>
      {/* Above the controls, which then stay under a finger as it comes and goes. */}
      {caption && (
        <p class="step" aria-hidden="true">
          {caption.brief ?? caption.text}
        </p>
      )}
      <PlaybackControls playback={playback} />
      <div class="actions">
        {children}
        {game && (
          <LinkButton look="quiet" href={pathTo(t.locale, `/analysis/?${withSeating(query ?? formatLink(game))}`)}>
            {t.game.analyze()}
          </LinkButton>
        )}
        {game && <MakeLink game={game} />}
      </div>
      {hasLanguages && <LanguageButtons />}
      {/* For a screen reader, with or without a keyboard. They come into sight when the focus reaches them. */}
      <div class="board-questions hidden-until-focus">
        <Button look="quiet" onClick={() => ask('s')}>
          {t.playback.score()}
        </Button>
        <Button look="quiet" onClick={() => ask('b')}>
          {t.playback.wholeBoard()}
        </Button>
        <p class="help">{t.playback.keys()}</p>
      </div>
    </>
  );
}
