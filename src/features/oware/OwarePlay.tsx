import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BoardStage } from '../../components/board/BoardStage';
import { Face } from '../../components/game/Face';
import type { Mood } from '../../components/game/Face';
import { Button, LinkButton } from '../../components/ui/Button';
import { Confetti } from '../../components/ui/Confetti';
import { Icon } from '../../components/ui/Icon';
import { Alert, FailureAlert, Retry } from '../../components/ui/Notice';
import { useWords, withLocale } from '../../components/ui/useWords';
import { OWARE_GAME, OWARE_LESSON } from '../../content/routes';
import { cellOf, labelOf, leaderOf, otherSide, stonesInRow } from '../../engine/core';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { tellNotationError } from '../../narration/notation';
import { tellOwareMove, tellOwareRefusal } from '../../narration/oware';
import { namedPlayer, unnamedPlayer, readerAgainst } from '../../narration/players';
import type { Players } from '../../narration/players';
import type { Reply } from '../../narration/reply';
import { NewOwareGame, nameOf } from './NewOwareGame';
import { ANIMALS, formatGame, lastOwnMove, newOwareGame, positionIn } from './game';
import type { OwareGame, Problem } from './game';
import { useOwareGame } from './useOwareGame';
import { useOwareTable } from './useOwareTable';
import type { OwareTable } from './useOwareTable';
import './play.css';

const playersIn = (t: Words, { opponent }: OwareGame): Players =>
  opponent === 'friend'
    ? { a: unnamedPlayer(t, 1), b: unnamedPlayer(t, 2) }
    : { ...readerAgainst(t, 'a'), b: namedPlayer(t, nameOf(t, opponent)) };

const isWon = (game: OwareGame): boolean => positionIn(game).turn === 'end' && leaderOf(positionIn(game).board) === 'a';

function tellProblem(t: Words, problem: Problem): string {
  if (problem.code === 'notOware') return t.oware.notOware();
  return problem.code === 'illegal' ? t.oware.illegal(problem) : tellNotationError(t, problem);
}

function promptFor(t: Words, game: OwareGame, { side }: OwareTable): string {
  if (!side) return '';
  if (stonesInRow(positionIn(game).board, otherSide(side)) === 0) return t.oware.mustFeed();
  if (game.opponent === 'friend') return t.brief.turnOf({ name: playersIn(t, game)[side].name });
  return game.moves.length > 0 ? t.brief.yourTurn() : t.brief.firstMove();
}

/** What the board's own tag cannot tell. A grand slam is told until the reader moves again. */
function newsIn(t: Words, game: OwareGame): string | undefined {
  const news = game.moves
    .slice(Math.max(lastOwnMove(game), 0))
    .findLast(({ summary }) => summary.ending ?? summary.isGrandSlam);
  return news && tellOwareMove(t, news, playersIn(t, game)).brief;
}

function replyTo(t: Words, game: OwareGame, table: OwareTable): Reply {
  const { refusal, hint, side } = table;
  if (refusal) return { text: refusal === 'wait' ? t.brief.wait() : tellOwareRefusal(t, refusal) };
  if (hint && side) {
    const target = cellOf(side, hint);
    return {
      text: t.coach.tryPit({ pit: labelOf(target) }),
      brief: t.brief.tryThis(),
      marks: { target, label: 'tapHere' },
    };
  }
  const last = game.moves.at(-1);
  const prompt = promptFor(t, game, table);
  const text = last ? `${tellOwareMove(t, last, playersIn(t, game)).text} ${prompt}`.trim() : prompt;
  return { text, brief: newsIn(t, game) || prompt, tone: isWon(game) ? 'good' : undefined };
}

function moodIn({ moves }: OwareGame): Mood {
  const last = moves.at(-1)?.summary;
  if (last?.ending) return 'glad';
  if (!last?.captured) return last?.mover === 'a' ? 'thinking' : 'calm';
  return last.mover === 'a' ? 'amazed' : 'sly';
}

const NEXT = { easy: 'medium', medium: 'hard', hard: undefined, friend: undefined } as const;

function Actions({
  game,
  table,
  change,
  open,
}: ReturnType<typeof useOwareGame> & { game: OwareGame; table: OwareTable }): JSX.Element {
  const t = useWords();
  const own = lastOwnMove(game);
  const next = isWon(game) ? NEXT[game.opponent] : undefined;
  const isOver = positionIn(game).turn === 'end' && table.playback.isAtEnd;
  if (table.failed) return <Retry task={table.failed} />;
  return (
    <>
      {isOver && (
        <Button look="main" onClick={() => open({ game: newOwareGame(next ?? game.opponent) })}>
          {next ? t.play.playNext({ name: nameOf(t, next) }) : t.play.playAgain()}
        </Button>
      )}
      <Button
        look={isOver ? 'quiet' : 'plain'}
        isDisabled={own < 0}
        onClick={() => change({ ...game, moves: game.moves.slice(0, own) }, false)}
      >
        {!isOver && <Icon name="undo" />}
        {t.game.undo()}
      </Button>
      {!isOver && (
        <Button isDisabled={!table.side} onClick={table.askForHint}>
          {t.coach.hint()}
        </Button>
      )}
    </>
  );
}

export const OwarePlay = withLocale(function OwarePlay(): JSX.Element {
  const t = useWords();
  const games = useOwareGame();
  const { game, id, problem } = games.inPlay;
  const table = useOwareTable(games.inPlay, games.change);
  const { playback, side, failed } = table;
  const [isChoosing, setChoosing] = useState(false);
  const { opponent } = game;
  const reply = replyTo(t, game, table);

  return (
    <div id="oware-table" class="oware">
      <BoardStage
        {...{ playback, reply }}
        isScreen
        isOver={positionIn(game).turn === 'end' && playback.isAtEnd}
        exit={pathTo(t.locale, '/')}
        link={`${pathTo(t.locale, OWARE_GAME)}?${formatGame(game)}`}
        bar={
          <span class="with-script screen-only">
            <Button look="quiet" onClick={() => setChoosing(true)}>
              {t.play.newGame()}
            </Button>
          </span>
        }
        more={() => (
          <>
            <LinkButton look="quiet" href={pathTo(t.locale, OWARE_LESSON)}>
              {t.oware.learn()}
            </LinkButton>
            <LinkButton look="quiet" href={pathTo(t.locale, '/family/')}>
              {t.oware.family()}
            </LinkButton>
          </>
        )}
        task={
          <>
            {isWon(game) && playback.isAtEnd && <Confetti />}
            {opponent !== 'friend' && <Face rung={ANIMALS[opponent]} mood={playback.isAtEnd ? moodIn(game) : 'calm'} />}
            <h1>{opponent === 'friend' ? t.oware.title() : t.oware.against({ name: nameOf(t, opponent) })}</h1>
          </>
        }
        board={{
          scene: { position: positionIn(game), marks: reply.marks },
          name: t.oware.board(),
          players: playersIn(t, game),
          isInGame: true,
          tabStops: side ?? 'a',
          playable: side,
          onTap: table.tap,
        }}
        remark={
          failed ? (
            <FailureAlert task={failed} text={t.play.failed()} />
          ) : (
            problem && <Alert>{tellProblem(t, problem)}</Alert>
          )
        }
        actions={<Actions {...games} {...{ game, table }} />}
      />
      {isChoosing && <NewOwareGame current={id} onOpen={games.open} onClose={() => setChoosing(false)} />}
    </div>
  );
});
