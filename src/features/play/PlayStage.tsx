import type { ComponentChildren, JSX } from 'preact';
import { withSeating } from '../../browser/address/seating';
import { UprightButton } from '../../components/board/UprightButton';
import { Face } from '../../components/game/Face';
import { endScreenOf } from '../../components/game/GameEnd';
import type { EndScreen } from '../../components/game/GameEnd';
import { GameStage } from '../../components/game/GameStage';
import type { GameStageProps } from '../../components/game/GameStage';
import { GameBar } from '../../components/game/GameBar';
import type { GameInPlay } from '../../components/game/useGame';
import { RulesInFull } from '../../components/rules-picker/RulesInFull';
import { shareBoard } from '../../components/share/shareable';
import type { Shareable } from '../../components/share/shareable';
import { Alert } from '../../components/ui/Notice';
import { classes } from '../../components/ui/classes';
import { useWords } from '../../components/ui/useWords';
import { otherSide } from '../../engine/core';
import type { Game } from '../../engine/core';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import type { LadderLines } from '../../i18n/lines';
import { tellIllegal, tellNotationError } from '../../narration/notation';
import type { People } from '../../narration/turns';
import { gameSoFar } from '../../state/game/hand';
import { canTakeBack } from '../../state/game/match';
import type { Match } from '../../state/game/match';
import { formatMatch, isRung } from '../../state/game/play';
import type { KalahMatch, Opponent } from '../../state/game/play';
import { BestMove } from './BestMove';
import { PlayAside, SeatChoice, mainActions } from './PlayActions';
import { Seat } from './Seat';
import { analysisQuery, mayAnalyze } from './analysisLink';
import type { Reaction } from './ladder/reactions';
import { useReaction } from './ladder/useReaction';
import { promptFor } from './prompt';
import { tellStory } from './story';
import type { NearRow } from './story';
import { useCoachedGame } from './useCoachedGame';
import type { CoachedGame } from './useCoachedGame';

interface Props {
  readonly inPlay: GameInPlay<Opponent>;
  readonly people: People;
  readonly lines: LadderLines;
  readonly row: NearRow;
  readonly hasCoach: boolean;
  readonly isFaceToFace: boolean;
  readonly onChoose: () => void;
  /** Offered until the first move. */
  readonly otherGames: ComponentChildren;
  readonly more: () => ComponentChildren;
}

function tellProblem(t: Words, { notice }: Match): string | undefined {
  if (notice?.code === 'badLink') return t.play.badLink({ cause: tellNotationError(t, notice.error) });
  if (notice?.code === 'illegal') return tellIllegal(t, notice.illegal);
  return notice?.code === 'undelivered' ? t.far[notice.refusal]() : undefined;
}

/** A game with a friend far away has only the link that "Send my move" gives. */
const sharedOf = (t: Words, match: KalahMatch, played: Game): Shareable[] => {
  if (match.opponent === 'far') return [];
  const link = pathTo(t.locale, `/play/?${withSeating(formatMatch(match, played))}`);
  return [{ ...shareBoard(t, played), link }];
};

function endingWith(t: Words, game: CoachedGame, reaction?: Reaction): EndScreen {
  const { match, position, players } = game;
  const rung = isRung(match.opponent) ? match.opponent : undefined;
  return {
    ...endScreenOf(t, position, players, rung && !match.isPractice ? t.play[rung]() : undefined),
    face: rung && <Face rung={rung} mood={reaction?.mood} />,
    line: reaction?.line,
    children: <BestMove game={game} />,
  };
}

/** Which of Undo and Redo there are. A game by links shows Undo only while that can still be done. */
function stepsOf({ match, now, phase }: CoachedGame): Pick<GameStageProps, 'canUndo' | 'canRedo'> {
  const canUndo = canTakeBack(match, now);
  if (match.opponent !== 'far') return { canUndo, canRedo: match.at < match.game.actions.length };
  return { canUndo: canUndo || (phase === 'moving' || phase === 'watching' ? false : undefined) };
}

/** A match on the stage. */
export function PlayStage(props: Props): JSX.Element {
  const t = useWords();
  const { inPlay, people, lines, row, hasCoach, isFaceToFace, onChoose, otherGames, more } = props;
  const game = useCoachedGame(inPlay, people, hasCoach);
  const { match, ask, now, players, bottom, side, phase, coach } = game;
  const reaction = useReaction(game, lines);
  const [prompt, problem] = [promptFor(t, game), tellProblem(t, match)];
  const brief = problem ? '' : (prompt.brief ?? prompt.text);
  const isFar = side === otherSide(bottom);
  const ending = endingWith(t, game, reaction);
  const tellFar = (): string => (phase === 'over' ? ending.title : (isFar && brief) || '');
  const played = gameSoFar(match);
  const hasNearSeat = match.opponent === 'friend' && phase !== 'over';

  return (
    <div id="table" {...coach.listeners}>
      <GameStage
        isScreen
        staged={game}
        class={classes({ match: true, warning: prompt.tone === 'miss' })}
        exit={pathTo(t.locale, '/')}
        bar={<GameBar name={t.site.play()} onNew={onChoose} />}
        more={() => (
          <>
            {isFaceToFace && <RulesInFull rules={match.game.rules} />}
            {more()}
            <UprightButton hasWords />
          </>
        )}
        game={mayAnalyze(match) ? played : undefined}
        query={analysisQuery(match)}
        share={sharedOf(t, match, played)}
        task={
          !isFaceToFace && (
            <Seat {...{ game, reaction, onChoose }} side={otherSide(bottom)}>
              <RulesInFull rules={match.game.rules} />
            </Seat>
          )
        }
        far={
          isFaceToFace
            ? { text: tellFar(), isToMove: isFar, seat: hasNearSeat && <Seat game={game} side={otherSide(bottom)} /> }
            : undefined
        }
        board={{ players, isInGame: true }}
        marks={prompt.marks}
        underBoard={hasNearSeat && <Seat game={game} side={bottom} />}
        reply={{ ...tellStory(t, match, now, people, row), brief }}
        remark={
          <>
            <Alert>{problem}</Alert>
            <SeatChoice game={game} />
            <p class="prompt visually-hidden" aria-live="polite" aria-atomic="true">
              {prompt.text}
            </p>
          </>
        }
        {...stepsOf(game)}
        onHint={hasCoach ? (coach.retry ?? (() => ask({ kind: 'hint' }))) : undefined}
        main={mainActions(t, game)}
        aside={<PlayAside {...{ game, otherGames }} />}
        ending={ending}
      />
    </div>
  );
}
