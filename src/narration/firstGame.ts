import { labelOf, leaderOf } from '../engine';
import type { Move, Rules } from '../engine';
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

export function tellSuggestion(t: Words, move: Move): Reply {
  return { ...tellPreview(t, move, false), tone: 'hint', lead: t.coach.tryPit({ pit: labelOf(move.summary.from) }) };
}

export const tellLastMove = (t: Words, move?: Move): Reply => ({
  text: move ? narrate(t, [move], readerAgainst(t, 'a')) : '',
});
