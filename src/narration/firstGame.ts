import { labelOf, leaderOf } from '../engine/core';
import type { Move, Rules } from '../engine/core';
import type { Words } from '../i18n';
import { threatTo } from '../tutor/coach';
import type { Moment } from '../tutor/firstGame';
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
      return { tone: 'good', lead: t.marks.capture({ count: move.summary.captured }), text: t.firstGame.capture() };
    case 'threat': {
      const threat = tellThreat(t, threatTo(move.position, rules));
      return { ...threat, text: `${threat?.text} ${t.firstGame.threat()}` };
    }
    case 'sweep':
      return {
        tone: leaderOf(board) === 'a' ? 'good' : undefined,
        lead: tellResult(t, board, players),
        text: t.firstGame.sweep(),
      };
  }
}

/** `before` is the opponent's last move, which must still be told. The ring goes on the pit to tap. */
export function tellSuggestion(t: Words, move: Move, before?: Move): Reply {
  const { from } = move.summary;
  const past = before ? `${narrate(t, [before], readerAgainst(t, 'a'))} ` : '';
  const text = past + tellPreview(t, move, false).text;
  return { tone: 'hint', lead: t.coach.tryPit({ pit: labelOf(from) }), text, drawn: past.length, marks: { from } };
}
