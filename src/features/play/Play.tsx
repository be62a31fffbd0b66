import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useMirror } from '../../browser/address/mirror';
import { useSaved } from '../../browser/useSaved';
import { wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { tellRules } from '../../narration/rules';
import { Button } from '../../components/ui/Button';
import { Checkbox } from '../../components/ui/Checkbox';
import { Select } from '../../components/ui/Field';
import { goTo } from '../../components/ui/focus';
import { sayNotLoaded } from '../../components/ui/say';
import { FriendFields } from './FriendFields';
import { GameList, useOtherGames } from './GameList';
import { MoveList } from './MoveList';
import { PlayStage } from './PlayStage';
import { OPPONENTS, isFinished, isRung } from './match';
import { peopleOf } from './people';
import { ReviewSlot } from './review/ReviewSlot';
import { playSettings } from './savedGames';
import { useMatch } from './useMatch';
import './play.css';
import './end.css';
import './face-to-face.css';

const showBoard = (): void => goTo('#table .wood');

export function Play({ locale }: { locale: Locale }): JSX.Element {
  const t = wordsFor(locale);
  const isMirrored = useMirror();
  const inPlay = useMatch(t);
  const { match, ask, switchTo } = inPlay;
  const { game, opponent, names } = match;
  const hasCoach = useSaved(playSettings, (settings) => settings.hasCoach);
  const isFaceToFace = useSaved(playSettings, (settings) => settings.isFaceToFace === true);
  const setFaceToFace = (isOn: boolean): void =>
    playSettings.update((settings) => ({ ...settings, isFaceToFace: isOn }));
  // The dialog is open for as long as its code is held.
  const [dialog, setDialog] = useState<typeof import('./NewGame')>();
  const choose = (): void => void import('./NewGame').then(setDialog, sayNotLoaded);
  const others = useOtherGames(inPlay);
  const unfinished = others.filter((other) => !other.isFinished).length;
  const people = peopleOf(t, match);
  const hasReview = useMemo(() => game.actions.length > 0 && isFinished(match), [game, match.hasStopped]);

  const jump = (text: string, to: string): JSX.Element => (
    <Button look="quiet" onClick={() => goTo(to)}>
      {text}
    </Button>
  );

  return (
    <div class={isMirrored ? 'play mirrored' : 'play'}>
      <PlayStage
        {...{ t, inPlay, people, hasCoach }}
        isFaceToFace={isFaceToFace && opponent === 'friend'}
        onChoose={choose}
        bar={
          <>
            <p>{tellRules(t, game.rules)}</p>
            <span class="with-script screen-only">
              <Button look="quiet" onClick={choose}>
                {t.play.newGame()}
              </Button>
            </span>
          </>
        }
        otherGames={unfinished > 0 && jump(t.play.otherGamesCount({ count: unfinished }), '#other-games')}
        more={() => (
          <>
            {jump(t.play.moves(), '#moves')}
            {jump(t.play.settings(), '#settings')}
            {others.length > 0 && jump(t.play.otherGames(), '#other-games')}
          </>
        )}
      />
      <div class="under-stage with-script">
        {hasReview && <ReviewSlot t={t} match={match} people={people} />}
        <section id="moves">
          <h2>{t.play.moves()}</h2>
          <MoveList
            {...{ t, match, people }}
            onPick={(at) => {
              ask({ kind: 'jump', at });
              showBoard();
            }}
          />
        </section>
        <section id="settings" class="screen-only">
          <h2>{t.play.settings()}</h2>
          <Select
            label={t.play.opponent()}
            value={opponent}
            options={OPPONENTS.filter((each) => isRung(each) || each === 'friend' || each === opponent)}
            nameOf={(each) => t.play[each]()}
            onChange={(next) => ask({ kind: 'players', players: { opponent: next, names } })}
          />
          {opponent === 'friend' && (
            <FriendFields
              t={t}
              names={names}
              onRename={(next) => ask({ kind: 'players', players: { opponent, names: next } })}
              seating={[isFaceToFace, setFaceToFace]}
            />
          )}
          <Checkbox
            label={t.play.coach()}
            isChecked={hasCoach}
            onChange={(isOn) => playSettings.update((settings) => ({ ...settings, hasCoach: isOn }))}
          />
        </section>
        <GameList
          t={t}
          games={others}
          onPick={(next, saved) => {
            switchTo(next, saved);
            showBoard();
          }}
        />
      </div>
      {dialog && (
        <dialog.NewGame {...{ t, match, isMirrored }} onStart={switchTo} onClose={() => setDialog(undefined)} />
      )}
    </div>
  );
}
