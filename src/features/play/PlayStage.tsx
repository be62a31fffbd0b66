import type { ComponentChildren, JSX } from 'preact';
import { withSeating } from '../../browser/address/seating';
import { BoardStage } from '../../components/board/BoardStage';
import { UprightButton } from '../../components/board/UprightButton';
import { RulesInFull } from '../../components/rules-picker/RulesInFull';
import { Button } from '../../components/ui/Button';
import { Alert, FailureAlert } from '../../components/ui/Notice';
import { classes } from '../../components/ui/classes';
import { useWords } from '../../components/ui/useWords';
import { formatLink, otherSide } from '../../engine/core';
import { gameSoFar } from '../../gameplay';
import { withStop } from '../../gameplay/link';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import type { LadderLines } from '../../i18n/lines';
import type { Reply } from '../../narration/reply';
import type { People } from '../../narration/turns';
import { FarSheet } from './FarSheet';
import { Ending, Winner, tellWinner } from './GameEnd';
import { PlayActions, PlayAside } from './PlayActions';
import { Seat } from './Seat';
import { useReaction } from './ladder/useReaction';
import { formatMatch } from './match';
import type { Match } from './match';
import { promptFor } from './prompt';
import type { Reviewing } from './review/useReview';
import { tellStory } from './story';
import type { NearRow } from './story';
import type { MatchInPlay } from './useMatch';
import { useTable } from './useTable';
import type { Table } from './useTable';

interface Props {
  readonly inPlay: MatchInPlay;
  readonly people: People;
  readonly lines: LadderLines;
  readonly reviewing: Reviewing;
  readonly row: NearRow;
  readonly hasCoach: boolean;
  readonly isFaceToFace: boolean;
  readonly onChoose: () => void;
  /** Offered until the first move. */
  readonly otherGames: ComponentChildren;
  readonly more: () => ComponentChildren;
}

function Remarks({ table: { problem, failed }, prompt }: { table: Table; prompt: Reply }): JSX.Element {
  const t = useWords();
  return (
    <>
      <Alert>{problem}</Alert>
      {failed && <FailureAlert task={failed} text={t.play.failed()} />}
      <p class="prompt visually-hidden" aria-live="polite" aria-atomic="true">
        {prompt.text}
      </p>
    </>
  );
}

/** What stands above the board, but for a far player's sheet. */
function Above({ table, lines, isFaceToFace, onChoose }: Props & { table: Table }): JSX.Element | null {
  const reaction = useReaction(table, lines);
  if (table.phase === 'over') return <Winner {...{ table, reaction }} />;
  return isFaceToFace ? null : (
    <Seat {...{ table, reaction, onChoose }} side={otherSide(table.bottom)}>
      <RulesInFull rules={table.match.game.rules} />
    </Seat>
  );
}

/** A game with a friend far away has only the link that "Send my move" gives. */
const linkTo = (t: Words, match: Match): string | undefined =>
  match.friend ? undefined : `${pathTo(t.locale, '/play/')}?${withSeating(formatMatch(match, gameSoFar(match)))}`;

/** A match on the stage. */
export function PlayStage(props: Props): JSX.Element {
  const t = useWords();
  const { inPlay, people, reviewing, row, hasCoach, isFaceToFace, onChoose, otherGames, more } = props;
  const table = useTable(inPlay, people, hasCoach);
  const { match, ask, now, position, playback, players, bottom, side } = table;
  const isOver = table.phase === 'over';
  const prompt = promptFor(t, table);
  // Across a table, the words and the buttons go to whoever is to move.
  const isFar = isFaceToFace && side === otherSide(bottom);
  const sheet = {
    text: table.problem ? '' : (prompt.brief ?? prompt.text),
    aside: <PlayAside table={table} otherGames={otherGames} />,
    actions: <PlayActions table={table} />,
  };
  const [near, far]: Partial<typeof sheet>[] = isFar
    ? [{}, sheet]
    : [sheet, { text: isOver ? tellWinner(t, table) : '' }];
  const hasNearSeat = match.opponent === 'friend' && !isFaceToFace && !isOver;

  return (
    <div id="table" {...table.coach.listeners}>
      <BoardStage
        isScreen
        class={classes({
          match: true,
          ended: isOver,
          warning: prompt.tone === 'miss',
          'face-to-face': isFaceToFace,
          'far-to-move': isFar,
        })}
        exit={pathTo(t.locale, '/')}
        bar={
          <span class="with-script screen-only">
            <Button look="quiet" onClick={onChoose}>
              {t.play.newGame()}
            </Button>
          </span>
        }
        tools={<UprightButton />}
        more={() => (
          <>
            {isFaceToFace && <RulesInFull rules={match.game.rules} />}
            {more()}
          </>
        )}
        game={gameSoFar(match)}
        query={withStop(formatLink(gameSoFar(match)), match)}
        link={linkTo(t, match)}
        task={
          <>
            {isFaceToFace && <FarSheet {...far} />}
            <Above {...props} table={table} />
          </>
        }
        playback={playback}
        board={{
          scene: { position, marks: prompt.marks },
          players,
          bottom,
          isInGame: true,
          tabStops: side ?? bottom,
          playable: side,
          onTap: (cell) => ask({ kind: 'tap', cell }),
        }}
        underBoard={hasNearSeat && <Seat table={table} side={bottom} />}
        reply={{ ...tellStory(t, match, now, people, row), brief: near.text ?? '' }}
        remark={<Remarks {...{ table, prompt }} />}
        aside={near.aside}
        actions={near.actions}
      >
        {isOver ? <Ending {...{ table, reviewing }} /> : undefined}
      </BoardStage>
    </div>
  );
}
