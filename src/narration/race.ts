// A race comes before the rules of capture and of the end, so its words leave them out.
import { labelOf, storeOf } from '../engine/core';
import type { Board, Move, Side } from '../engine/core';
import type { Words } from '../i18n';
import { storedBy } from '../tutor/race';
import { voiceOf } from './moves';
import type { Players } from './players';
import type { Reply } from './reply';

const tellScore = (t: Words, board: Board): string =>
  t.race.score({ yours: board[storeOf('a')], theirs: board[storeOf('b')] });

export function tellRaceMove(t: Words, move: Move, players: Players): Reply {
  const { mover, from, sown, extraTurn } = move.summary;
  const voice = voiceOf(t, players[mover]);
  const sowed = voice.sowed({ name: players[mover].name, count: sown, pit: labelOf(from) });
  const prompt = extraTurn ? t.brief.again() : t.brief.yourTurn();
  return {
    text: [sowed, ...(extraTurn ? [voice.extraTurn()] : []), tellScore(t, move.position.board)].join(' '),
    brief: move.position.turn === 'a' ? prompt : '',
  };
}

export function tellRaceEnd(t: Words, winner: Side | 'tie', board: Board): Reply {
  return { tone: winner === 'a' ? 'good' : undefined, lead: t.race[winner](), text: tellScore(t, board), brief: '' };
}

export function tellRaceHint(t: Words, move: Move): Reply {
  const scores = storedBy(move) > 0 ? t.race.reaches() : t.brief.tryThis();
  const brief = move.summary.extraTurn ? t.brief.extraTurn() : scores;
  return {
    tone: 'hint',
    text: `${t.coach.tryPit({ pit: labelOf(move.summary.from) })} ${brief}`,
    brief,
    // An arrow to where it ends would point away from the store.
    marks: { target: move.summary.from, label: 'tapHere' },
  };
}
