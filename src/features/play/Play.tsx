import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { address } from '../../browser/address';
import { withSeating } from '../../browser/address/seating';
import { dropLinkedMirror, useMirror } from '../../browser/address/useMirror';
import { useUpright } from '../../browser/address/useUpright';
import { askSolver } from '../../browser/solver/client';
import { useSaved } from '../../browser/useLive';
import { Upright } from '../../components/board/upright';
import { useGame } from '../../components/game/useGame';
import { Button } from '../../components/ui/Button';
import { Checkbox } from '../../components/ui/Checkbox';
import { Select } from '../../components/ui/Field';
import { classes } from '../../components/ui/classes';
import { goTo, goToSoon } from '../../components/ui/focus';
import { useWords, withLocale } from '../../components/ui/useWords';
import { namesGame, newGame, readQuery } from '../../engine/core';
import { LADDER } from '../../engine/ladder';
import type { LadderLines } from '../../i18n/lines';
import type { Chooser } from '../../state/game/activity';
import { isFinished, newMatch } from '../../state/game/match';
import { OPPONENTS, isRung, ownGame, playActivity } from '../../state/game/play';
import type { KalahMatch, Opponent } from '../../state/game/play';
import { records } from '../../storage/registry';
import { FriendFields } from './FriendFields';
import { GameList, useOtherGames } from './GameList';
import { MoveList } from './MoveList';
import { NewGame } from './NewGame';
import { PlayStage } from './PlayStage';
import { peopleOf } from '../../components/game/people';
import './play.css';
import './face-to-face.css';

const showBoard = (): void => goToSoon('#table .wood');

const chooseMove: Chooser<Opponent> = ({ game, opponent }, signal) => {
  const level = isRung(opponent) ? opponent : LADDER[0];
  return askSolver({ kind: 'chooseAction', game, level, seed: Math.floor(Math.random() * 2 ** 31) }, signal);
};

export const Play = withLocale(function Play({ lines }: { lines: LadderLines }): JSX.Element {
  const t = useWords();
  const isMirrored = useMirror();
  const isUpright = useUpright();
  const inPlay = useGame<Opponent>((pace) => playActivity(pace(chooseMove), withSeating));
  const { match, ask } = inPlay;
  const { opponent, names } = match;
  function switchTo(next: KalahMatch): void {
    ask({ kind: 'switch', match: next });
    dropLinkedMirror();
  }
  // A result stands against whom it was had, so there another opponent means another game.
  const changeOpponent = (next: Opponent): void =>
    isFinished(match)
      ? switchTo(newMatch(newGame(match.game.rules), next))
      : ask({ kind: 'players', opponent: next, names });
  // The reader's own game lies as they left it, whatever link brought them to it.
  useLayoutEffect(() => {
    if (ownGame() && !namesGame(address.search) && !readQuery(address.search).has('opponent')) dropLinkedMirror();
  }, []);
  const hasCoach = useSaved(records.play, (settings) => settings.hasCoach);
  const isFar = opponent === 'far';
  const isFaceToFace = useSaved(records.play, (settings) => settings.isFaceToFace === true);
  const setFaceToFace = (isOn: boolean): void =>
    void records.play.update((settings) => ({ ...settings, isFaceToFace: isOn }));
  const [isChoosing, setChoosing] = useState(false);
  const choose = (): void => setChoosing(true);
  const others = useOtherGames(match);
  const unfinished = others.filter((other) => !other.isFinished).length;
  const people = peopleOf(t, match);
  const uprightRow = isMirrored ? 'rightRow' : 'leftRow';

  const jump = (text: string, to: string): JSX.Element => (
    <Button look="quiet" onClick={() => goTo(to)}>
      {text}
    </Button>
  );

  return (
    <div class={classes({ play: true, mirrored: isMirrored, 'with-panel': !(isFaceToFace && opponent === 'friend') })}>
      <Upright.Provider value={isUpright}>
        <PlayStage
          {...{ inPlay, people, lines }}
          hasCoach={hasCoach && !isFar}
          row={isUpright ? uprightRow : 'bottomRow'}
          isFaceToFace={isFaceToFace && opponent === 'friend'}
          onChoose={choose}
          otherGames={unfinished > 0 && jump(t.play.otherGamesCount({ count: unfinished }), '#other-games')}
          more={() => (
            <>
              {jump(t.play.moves(), '#moves')}
              {!isFar && jump(t.play.settings(), '#settings')}
              {others.length > 0 && jump(t.play.otherGames(), '#other-games')}
            </>
          )}
        />
      </Upright.Provider>
      <div class="under-stage with-script">
        <section id="moves">
          <h2>{t.play.moves()}</h2>
          <MoveList
            match={match}
            people={people}
            onPick={(at) => {
              ask({ kind: 'jump', at });
              showBoard();
            }}
          />
        </section>
        <section id="settings" class="screen-only" hidden={isFar}>
          <h2>{t.play.settings()}</h2>
          <Select
            label={t.play.opponent()}
            value={opponent}
            options={OPPONENTS.filter((each) => each !== 'far')}
            nameOf={(each) => t.play[each]()}
            onChange={changeOpponent}
          />
          {opponent === 'friend' && (
            <FriendFields
              names={names}
              onRename={(next) => ask({ kind: 'players', opponent, names: next })}
              seating={[isFaceToFace, setFaceToFace]}
            />
          )}
          <Checkbox
            label={t.play.coach()}
            isChecked={hasCoach}
            onChange={(isOn) => records.play.update((settings) => ({ ...settings, hasCoach: isOn }))}
          />
          {hasCoach && <p class="help">{t.coach.tip()}</p>}
        </section>
        <GameList
          games={others}
          onPick={(next) => {
            switchTo(next);
            showBoard();
          }}
        />
      </div>
      {isChoosing && (
        <NewGame
          match={match}
          isKept={records.games.isSaved() && match.revision !== undefined}
          onStart={switchTo}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
});
