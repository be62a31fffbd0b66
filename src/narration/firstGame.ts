import { labelOf, leaderOf } from '../engine/core';
import type { Move, Rules } from '../engine/core';
import type { Words } from '../i18n';
import { threatTo } from '../tutor/coach';
import type { Moment } from '../tutor/firstGame';
import { marksToPlay } from '../tutor/marks';
import { tellPreview, tellThreat } from './coach';
import { narrate, tellResult } from './moves';
import { readerAgainst } from './players';
import type { Reply } from './reply';

/** The coach's word on a rule that `move` has just brought up. */
export function tellMoment(t: Words, moment: Moment, move: Move, rules: Rules): Reply {
  const { board } = move.position;
  const players = readerAgainst(t, 'a');
  switch (moment) {
    case 'extraTurn':
      return { tone: 'good', lead: t.marks.extraTurn(), text: t.firstGame.extraTurn() };
    case 'capture':
      return {
        tone: 'good',
        lead: t.marks.capture({ count: move.summary.captured }),
        text: t.firstGame.capture(),
        brief: t.firstGame.captured(),
      };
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

/** `before` is the opponent's last move, which must still be told. The ring goes on the pit to tap. */
export function tellSuggestion(t: Words, move: Move, before?: Move): Reply {
  const { from, captured, extraTurn } = move.summary;
  const past = before ? `${narrate(t, [before], readerAgainst(t, 'a'))} ` : '';
  const text = `${past}${t.coach.tryPit({ pit: labelOf(from) })} ${tellPreview(t, move, false).text}`;
  const plain = extraTurn ? t.brief.extraTurn() : t.brief.tryThis();
  return {
    tone: 'hint',
    text,
    brief: captured > 0 ? t.brief.capture({ count: captured }) : plain,
    marks: marksToPlay(move),
  };
}
