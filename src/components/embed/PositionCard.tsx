import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { finish, formatLink, isStartingBoard, ownerOf, pitOf, refusalAt, replay } from '../../engine';
import type { Action, Cell, Game } from '../../engine';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { Button } from '../Button';
import { LiveBoard } from '../playback/LiveBoard';
import { usePlayback } from '../playback/usePlayback';
import { narrate, rowLabels, tellEnding, tellRefusal } from '../telling/narrate';
import { playersBySide } from '../telling/players';
import { tellRules } from '../telling/rules';
import { Remote } from './Remote';

interface Props {
  readonly t: Words;
  /** Read once. Every one of its actions is legal. */
  readonly game: Game;
}

/** A position to play on from, for both sides. */
export function PositionCard({ t, game }: Props): JSX.Element {
  const { rules } = game;
  const players = playersBySide(t);
  const [{ actions, isNew }, setLine] = useState({ actions: game.actions, isNew: false });
  const [refusal, setRefusal] = useState('');
  const goTo = (next: readonly Action[]): void => {
    setLine({ actions: next, isNew: next.length > actions.length });
    setRefusal('');
  };

  const { position, canSwap, played } = useMemo(() => {
    const state = replay({ ...game, actions });
    const move = state.steps.at(-1)?.move;
    return { position: state.position, canSwap: state.canSwap, played: move ? [move] : [] };
  }, [actions]);
  const playback = usePlayback(played, !isNew);

  const sow = (cell: Cell): void => {
    const reason = refusalAt(position, cell, rules);
    if (reason) setRefusal(tellRefusal(t, reason, cell));
    else goTo([...actions, { kind: 'sow', side: ownerOf(cell), pit: pitOf(cell) }]);
  };

  const closed = finish(position, rules);
  const shown = closed?.position ?? position;
  const past = actions.at(-1)?.kind === 'swap' ? t.stage.swapped() : narrate(t, played, players);
  const story = closed ? tellEnding(t, closed.ending, shown.board, players) : past;
  const prompt = shown.turn === 'end' ? '' : t.stage[canSwap ? 'swapOrTap' : 'tapPit'](rowLabels(shown.turn));
  const isUntouched = actions.length === game.actions.length;

  return (
    <article class="card exercise">
      <header>
        <h1>{t.stage.position()}</h1>
        <p class="rules-note">{tellRules(t, rules)}</p>
      </header>
      <LiveBoard
        t={t}
        scene={{ position: shown }}
        players={players}
        tabStops="all"
        onTap={sow}
        canTapAhead
        playback={playback}
        feedback={{ text: refusal || `${story} ${prompt}`.trim() || t.refusal.over() }}
      >
        <Button onClick={() => goTo(actions.slice(0, -1))} isDisabled={isUntouched}>
          {t.sandbox.undo()}
        </Button>
        <Button onClick={() => goTo(game.actions)} isDisabled={isUntouched}>
          {t.sandbox.restart()}
        </Button>
        {rules.pie && isStartingBoard(game.start) && (
          <Button onClick={() => goTo([...actions, { kind: 'swap' }])} isPrimary={canSwap} isDisabled={!canSwap}>
            {t.stage.swap()}
          </Button>
        )}
      </LiveBoard>
      <Remote
        t={t}
        playback={playback}
        href={pathTo(t.locale, `/referee/?${formatLink({ ...game, actions })}`)}
        isSeen={!isNew}
      />
    </article>
  );
}
