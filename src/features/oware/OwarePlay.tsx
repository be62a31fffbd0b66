import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTask } from '../../browser/useTask';
import { BoardView } from '../../components/board/BoardView';
import { Face } from '../../components/game/Face';
import type { Mood } from '../../components/game/Face';
import { PlayAgain, endScreenOf } from '../../components/game/GameEnd';
import { GameStage } from '../../components/game/GameStage';
import { GameBar } from '../../components/game/GameBar';
import { useGame, useStagedGame } from '../../components/game/useGame';
import type { StagedGame } from '../../components/game/useGame';
import { OWARE } from '../../components/oware/frames';
import { Button, LinkButton } from '../../components/ui/Button';
import { Alert } from '../../components/ui/Notice';
import { useWords, withLocale } from '../../components/ui/useWords';
import { OWARE_GAME, OWARE_LESSON } from '../../content/routes';
import { cellOf, labelOf, leaderOf, otherSide, stonesInRow } from '../../engine/core';
import type { Pit } from '../../engine/core';
import { legalPits } from '../../engine/oware/move';
import type { OwareMove } from '../../engine/oware/move';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { tellGameRefusal } from '../../narration/brief';
import { tellNotationError } from '../../narration/notation';
import { tellOwareMove } from '../../narration/oware';
import { namedPlayer, readerAgainst, unnamedPlayer } from '../../narration/players';
import type { Players } from '../../narration/players';
import type { Reply } from '../../narration/reply';
import { movesIn } from '../../state/game/hand';
import { canTakeBack, isHuman, resultOf } from '../../state/game/match';
import { formatOware, newOwareMatch, owareActivity } from '../../state/game/oware';
import type { OwareMatch, OwareOpponent } from '../../state/game/oware';
import { NewOwareGame } from './NewOwareGame';
import { ANIMALS, askForPit, chooseOwareMove, nameOf } from './opponents';
import './play.css';

type Staged = StagedGame<OwareOpponent, OwareMove>;

const playersIn = (t: Words, { opponent }: OwareMatch): Players =>
  opponent === 'friend'
    ? { a: unnamedPlayer(t, 1), b: unnamedPlayer(t, 2) }
    : { ...readerAgainst(t, 'a'), b: namedPlayer(t, nameOf(t, opponent)) };

function tellProblem(t: Words, { notice }: OwareMatch): string | undefined {
  if (notice?.code === 'badLink') return tellNotationError(t, notice.error);
  if (notice?.code === 'illegal') return t.oware.illegal({ number: notice.illegal.index + 1 });
  return notice && t.oware.notOware();
}

function promptFor(t: Words, { match, position, side }: Staged): string {
  if (!side) return '';
  if (stonesInRow(position.board, otherSide(side)) === 0) return t.oware.mustFeed();
  if (match.opponent === 'friend') return t.brief.turnOf({ name: playersIn(t, match)[side].name });
  return match.at > 0 ? t.brief.yourTurn() : t.brief.firstMove();
}

/** What the board's own tag cannot tell. A grand slam is told until the reader moves again. */
function tellNews(t: Words, { match, now }: Staged): string | undefined {
  const own = now.steps.findLastIndex(({ person }) => isHuman(match, person));
  const news = movesIn(now.steps.slice(Math.max(own, 0))).findLast(
    ({ summary }) => summary.ending ?? summary.isGrandSlam,
  );
  return news && tellOwareMove(t, news, playersIn(t, match)).brief;
}

function tellGame(t: Words, staged: Staged, hint?: Pit): Reply {
  const { match, now, position, side } = staged;
  const refusal = tellGameRefusal(t, match);
  if (refusal) return refusal;
  if (hint && side) {
    const target = cellOf(side, hint);
    return {
      text: t.coach.tryPit({ pit: labelOf(target) }),
      brief: t.brief.tryThis(),
      marks: { target, label: 'tapHere' },
    };
  }
  const [last, prompt] = [now.steps.at(-1)?.move, promptFor(t, staged)];
  const text = last ? `${tellOwareMove(t, last, playersIn(t, match)).text} ${prompt}`.trim() : prompt;
  const isWon = position.turn === 'end' && leaderOf(position.board) === 'a';
  return { text, brief: tellNews(t, staged) || prompt, tone: isWon ? 'good' : undefined };
}

function moodIn({ now, playback }: Staged): Mood {
  const last = now.steps.at(-1)?.move?.summary;
  if (!playback.isAtEnd) return 'calm';
  if (last?.ending) return 'glad';
  if (!last?.captured) return last?.mover === 'a' ? 'thinking' : 'calm';
  return last.mover === 'a' ? 'amazed' : 'sly';
}

const NEXT = { easy: 'medium', medium: 'hard', hard: undefined, friend: undefined } as const;

function mainActions(t: Words, { match, phase, ask }: Staged): JSX.Element | false {
  const start = (opponent: OwareOpponent): void => ask({ kind: 'switch', match: newOwareMatch(opponent) });
  if (phase === 'lookingBack')
    return (
      <Button look="main" onClick={() => ask({ kind: 'playOn' })}>
        {t.play.playOn()}
      </Button>
    );
  if (phase !== 'over') return false;
  const next = resultOf(match) === 'won' ? NEXT[match.opponent] : undefined;
  return (
    <PlayAgain next={next && { rung: ANIMALS[next], go: () => start(next) }} onAgain={() => start(match.opponent)} />
  );
}

export const OwarePlay = withLocale(function OwarePlay(): JSX.Element {
  const t = useWords();
  const staged = useStagedGame(
    useGame<OwareOpponent>((pace) => owareActivity(pace(chooseOwareMove))),
    OWARE,
  );
  const { match, now, position, phase, side, ask } = staged;
  const { opponent } = match;
  const [isChoosing, setChoosing] = useState(false);
  const hint = useTask(match.wantsHint && side ? now : undefined, (_, signal) => askForPit(match, 'hard', 0, signal));
  const reply = tellGame(t, staged, hint.status === 'done' ? hint.value : undefined);
  const [players, name, problem] = [playersIn(t, match), t.oware.board(), tellProblem(t, match)];
  const rival = opponent === 'friend' ? undefined : { name: nameOf(t, opponent), rung: ANIMALS[opponent] };
  const face = rival && <Face rung={rival.rung} mood={moodIn(staged)} />;
  const title = rival ? t.oware.against({ name: rival.name }) : t.oware.title();

  return (
    <div id="oware-table" class="oware">
      {phase === 'over' && <h1 class="visually-hidden">{title}</h1>}
      <GameStage
        isScreen
        staged={hint.status === 'failed' ? { ...staged, failed: hint } : staged}
        exit={pathTo(t.locale, '/')}
        share={[{ link: `${pathTo(t.locale, OWARE_GAME)}?${formatOware(match)}` }]}
        bar={<GameBar name={t.oware.name()} onNew={() => setChoosing(true)} />}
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
            {face}
            <h1>{title}</h1>
          </>
        }
        board={{ players, name, isInGame: true, legalPits: legalPits(position) }}
        marks={reply.marks}
        reply={reply}
        remark={problem && <Alert>{problem}</Alert>}
        canUndo={canTakeBack(match, now)}
        canRedo={match.at < match.game.actions.length}
        onHint={() => ask({ kind: 'hint' })}
        main={mainActions(t, staged)}
        ending={{
          ...endScreenOf(t, position, players, rival?.name),
          face,
          children: <BoardView scene={{ position }} {...{ players, name }} isInGame />,
        }}
      />
      {isChoosing && (
        <NewOwareGame
          current={match.id}
          onOpen={(next) => ask({ kind: 'switch', match: next })}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
});
