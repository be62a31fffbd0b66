import type { ComponentChildren, JSX } from 'preact';
import { withMirror } from '../../browser/address/mirror';
import { BoardStage } from '../../components/board/BoardStage';
import type { Frame } from '../../components/ui/Stage';
import { classes } from '../../components/ui/classes';
import { useWords } from '../../components/ui/useWords';
import { formatLink, otherSide } from '../../engine/core';
import { gameSoFar } from '../../gameplay';
import { withStop } from '../../gameplay/link';
import { pathTo } from '../../i18n';
import type { People } from '../../narration/turns';
import { FarSheet } from './FarSheet';
import { ScoreBar, Winner } from './GameEnd';
import { PlayActions } from './PlayActions';
import { Prompt, promptFor } from './Prompt';
import { Seat } from './Seat';
import { formatMatch } from './match';
import { tellEarlier, tellStory } from './story';
import type { MatchInPlay } from './useMatch';
import { useTable } from './useTable';
import type { Table } from './useTable';

interface Props extends Pick<Frame, 'bar' | 'more'> {
  readonly inPlay: MatchInPlay;
  readonly people: People;
  readonly hasCoach: boolean;
  readonly isFaceToFace: boolean;
  readonly onChoose: () => void;
  /** Offered until the first move. */
  readonly otherGames: ComponentChildren;
}

function EarlierTurn({ table: { match, now, people } }: { table: Table }): JSX.Element | null {
  const t = useWords();
  const earlier = tellEarlier(t, match, now, people);
  return earlier ? <p class="help">{`${t.play.earlier()} ${earlier}`}</p> : null;
}

/** The prompt then takes the story's room. */
const isAnswering = ({ coach, phase, match }: Table): boolean =>
  coach.answer !== undefined || (phase === 'offer' && !match.refused);

/** A match on the stage. */
export function PlayStage({
  inPlay,
  people,
  hasCoach,
  isFaceToFace,
  onChoose,
  otherGames,
  bar,
  more,
}: Props): JSX.Element {
  const t = useWords();
  const table = useTable(inPlay, people, hasCoach);
  const { match, ask, now, position, playback, players, bottom, side } = table;
  const isOver = table.phase === 'over';
  // Across a table, the buttons and the coach's words go to whoever is to move.
  const isFar = isFaceToFace && side === otherSide(bottom);
  const prompt = promptFor(t, table);
  const story = tellStory(t, match, now, people);
  const buttons = <PlayActions table={table} otherGames={otherGames} />;

  return (
    <div id="table" {...table.coach.listeners}>
      <BoardStage
        bar={bar}
        playback={playback}
        isScreen
        class={classes({
          answering: !isFar && isAnswering(table),
          'ended unlabeled': isOver,
          'face-to-face': isFaceToFace,
          'far-to-move': isFar,
        })}
        exit={pathTo(t.locale, '/')}
        more={() => (
          <>
            {more?.()}
            <EarlierTurn table={table} />
          </>
        )}
        game={gameSoFar(match)}
        query={withStop(formatLink(gameSoFar(match)), match)}
        link={`${pathTo(t.locale, '/play/')}?${withMirror(formatMatch(match, gameSoFar(match)))}`}
        task={
          <>
            {isOver ? <Winner table={table} /> : <Seat table={table} side={otherSide(bottom)} onChoose={onChoose} />}
            {isFaceToFace && (
              <FarSheet table={table} story={story} prompt={isFar ? prompt : undefined}>
                {isFar && buttons}
              </FarSheet>
            )}
          </>
        }
        board={{
          scene: { position, marks: isOver ? {} : prompt?.marks },
          players,
          bottom,
          tabStops: side ?? bottom,
          playable: side,
          onTap: (cell) => ask({ kind: 'tap', cell }),
        }}
        underBoard={isOver ? <ScoreBar board={position.board} near={bottom} /> : <Seat table={table} side={bottom} />}
        reply={story}
        remark={<Prompt {...{ table, prompt, isFar }} />}
        actions={!isFar && buttons}
      />
    </div>
  );
}
