// The one short line on a game's sheet. Its `text`, if it has one, is for a screen reader.
import { otherSide } from '../../engine/core';
import { canStop } from '../../gameplay';
import type { Words } from '../../i18n';
import { tellGameRefusal } from '../../narration/brief';
import { tellSettled } from '../../narration/coach';
import type { Reply } from '../../narration/reply';
import { isForFriend } from './farFriend';
import { isRung } from './match';
import type { Table } from './useTable';

const shown = (brief: string): Reply => ({ text: '', brief });

function promptToMove(t: Words, { match, now, position, players, coach, side, bottom }: Table): Reply {
  const settled = canStop(match, now) ? tellSettled(t, position.board, players) : undefined;
  const { isReader, name } = players[side ?? bottom];
  const last = now.steps.at(-1);
  const turn = isReader ? t.brief[last ? 'yourTurn' : 'firstMove']() : t.brief.turnOf({ name });
  const again = isReader ? t.brief.again() : t.brief.againFor({ name });
  const usual = last?.move?.summary.extraTurn ? again : turn;
  return settled ?? coach.warning ?? shown(last && !last.move ? `${t.brief.swapped()} ${turn}` : usual);
}

function promptToSwap(t: Words, { people, news }: Table): Reply {
  const { isReader, name } = people.second;
  const brief = isReader ? `${news ? t.far.invitedToSwap() : ''} ${t.play.offer()}`.trim() : t.play.offerTo({ name });
  return { text: `${brief} ${t.play.pieRule()}`, brief };
}

function promptAtEnd(t: Words, { match }: Table): Reply {
  if (match.friend && !match.isSent && isForFriend(match)) return { text: t.far.sendTheEnd() };
  return { text: match.isPractice && isRung(match.opponent) ? t.brief.uncounted() : '' };
}

function promptForPhase(t: Words, table: Table): Reply {
  const { match, playback, players, bottom, failed } = table;
  switch (table.phase) {
    case 'watching':
      return shown(playback.isRunning || playback.isAtEnd ? '' : t.play.paused());
    case 'lookingBack':
      return shown(t.brief.lookingBack({ number: match.at, total: match.game.actions.length }));
    case 'thinking':
      return shown(failed ? '' : t.play.thinking({ name: players[otherSide(bottom)].name }));
    case 'waiting':
      return { text: t.far[match.isSent ? 'waiting' : 'toSend']() };
    case 'offer':
      return promptToSwap(t, table);
    case 'moving':
      return table.news ? { text: t.far[table.news]() } : promptToMove(t, table);
    case 'over':
      return promptAtEnd(t, table);
  }
}

export function promptFor(t: Words, table: Table): Reply {
  const usual = table.coach.answer ?? promptForPhase(t, table);
  const refusal = table.coach.answer?.tone ? undefined : tellGameRefusal(t, table.match);
  return refusal ? { ...usual, brief: refusal.brief } : usual;
}
