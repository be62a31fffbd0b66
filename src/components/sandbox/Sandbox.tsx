import type { JSX } from 'preact';
import { useReducer } from 'preact/hooks';
import { wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { Button } from '../Button';
import { LiveBoard } from '../playback/LiveBoard';
import { usePlayback } from '../playback/usePlayback';
import { narrate, rowLabels, tellRefusal } from '../telling/narrate';
import { playersBySide } from '../telling/players';
import { emptySandbox, positionOf, reduceSandbox } from './state';

/** The home page's board: a standard game in which the reader moves for both sides. */
export function Sandbox({ locale }: { locale: Locale }): JSX.Element {
  const t = wordsFor(locale);
  const players = playersBySide(t);
  const [state, dispatch] = useReducer(reduceSandbox, emptySandbox);
  const { line, played, refused } = state;
  const position = positionOf(state);
  const { turn } = position;

  const prompt = turn === 'end' ? '' : line.length === 0 ? t.sandbox.invitation() : t.sandbox.nextIs(rowLabels(turn));
  const text = refused ? tellRefusal(t, refused.reason, refused.cell) : `${narrate(t, played, players)} ${prompt}`;

  return (
    <div class="card">
      <LiveBoard
        t={t}
        scene={{ position }}
        players={players}
        tabStops="all"
        onTap={(cell) => dispatch({ cell })}
        canTapAhead
        playback={usePlayback(played)}
        feedback={{ text }}
      >
        <Button onClick={() => dispatch('undo')} isDisabled={line.length === 0}>
          {t.sandbox.undo()}
        </Button>
        <Button onClick={() => dispatch('restart')} isDisabled={line.length === 0}>
          {t.sandbox.restart()}
        </Button>
      </LiveBoard>
    </div>
  );
}
