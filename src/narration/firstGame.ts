import { labelOf, leaderOf } from '../engine/core';
import type { Move, Rules } from '../engine/core';
import type { Words } from '../i18n';
import { threatTo } from '../tutor/coach';
import type { Moment } from '../tutor/firstGame';
import { marksToPlay } from '../tutor/marks';
import { tellThreat } from './coach';
import { narrate, tellResult, voiceOf } from './moves';
import { namedPlayer, readerAgainst } from './players';
import type { Players } from './players';
import type { Reply } from './reply';

export const readerAndChick = (t: Words): Players => ({
  ...readerAgainst(t, 'a'),
  b: namedPlayer(t, t.firstGame.chick()),
});

/** The coach's word on a rule that `move` has just brought up. */
export function tellMoment(t: Words, moment: Moment, move: Move, rules: Rules): Reply {
  const { board } = move.position;
  const players = readerAndChick(t);
  const isReaders = move.summary.mover === 'a';
  switch (moment) {
    case 'extraTurn': {
      const lead = t.marks.extraTurn();
      return isReaders
        ? { tone: 'good', lead, text: t.firstGame.extraTurn() }
        : { lead, text: t.firstGame.theirExtraTurn() };
    }
    case 'capture': {
      const lead = t.marks.capture({ count: move.summary.captured });
      return isReaders
        ? { tone: 'good', lead, text: t.firstGame.capture(), brief: t.firstGame.captured() }
        : { lead, text: t.firstGame.theirCapture() };
    }
    case 'threat': {
      const threat = tellThreat(t, threatTo(move.position, rules), players.b.name);
      const [text, brief] = [threat?.text, threat?.brief].map((start) => `${start} ${t.firstGame.threat()}`);
      return { ...threat, text, brief };
    }
    case 'sweep':
      return {
        tone: leaderOf(board) === 'a' ? 'good' : undefined,
        lead: tellResult(t, board, players),
        text: t.firstGame.sweep(),
        brief: t.firstGame.swept(),
      };
  }
}

/** What the move does is left as a surprise until its rule has been `met`. `before` is Chick's, and still to be told. */
export function tellSuggestion(t: Words, move: Move, met: readonly unknown[], before?: Move): Reply {
  const { from, captured, extraTurn } = move.summary;
  const plain = extraTurn && met.includes('extraTurn') ? t.brief.extraTurn() : '';
  const effect = captured > 0 && met.includes('capture') ? t.brief.capture({ count: captured }) : plain;
  const text = [before ? tellGameMove(t, before, met) : '', t.coach.tryPit({ pit: labelOf(from) }), effect]
    .join(' ')
    .trim();
  return { tone: 'hint', text, brief: effect || t.brief.tryThis(), marks: marksToPlay(move) };
}

/** Where the last stone fell matters only to a reader who knows of captures. */
export function tellGameMove(t: Words, move: Move, met: readonly unknown[]): string {
  const players = readerAndChick(t);
  const { mover, from, sown, extraTurn } = move.summary;
  return met.includes('capture') || extraTurn
    ? narrate(t, [move], players)
    : voiceOf(t, players[mover]).sowed({ name: players[mover].name, count: sown, pit: labelOf(from) });
}
