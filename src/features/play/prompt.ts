// The one short line on a game's sheet. Its `text`, if it has one, is for a screen reader.
import { otherSide } from '../../engine/core';
import type { Words } from '../../i18n';
import { tellGameRefusal } from '../../narration/brief';
import { tellSettled } from '../../narration/coach';
import type { Reply } from '../../narration/reply';
import { isForFriend, newsIn } from '../../state/game/farFriend';
import { canStop } from '../../state/game/hand';
import { isRung } from '../../state/game/play';
import type { CoachedGame } from './useCoachedGame';

const shown = (brief: string): Reply => ({ text: '', brief });

function promptToMove(t: Words, { match, now, position, players, coach, side, bottom }: CoachedGame): Reply {
  const settled = canStop(match, now) ? tellSettled(t, position.board, players) : undefined;
  const { isReader, name } = players[side ?? bottom];
  const last = now.steps.at(-1);
  const turn = isReader ? t.brief[last ? 'yourTurn' : 'firstMove']() : t.brief.turnOf({ name });
  const again = isReader ? t.brief.again() : t.brief.againFor({ name });
  const usual = last?.move?.summary.extraTurn ? again : turn;
  const prompt = settled ?? coach.warning ?? shown(usual);
  const isSwapped = last && !last.move;
  return isSwapped ? { ...prompt, brief: `${t.brief.swapped()} ${prompt.brief ?? prompt.text}` } : prompt;
}

function promptToSwap(t: Words, { people, match }: CoachedGame): Reply {
  const { isReader, name } = people.second;
  const brief = isReader
    ? `${newsIn(match) ? t.far.invitedToSwap() : ''} ${t.play.offer()}`.trim()
    : t.play.offerTo({ name });
  return { text: `${brief} ${t.play.pieRule()}`, brief };
}

function promptAtEnd(t: Words, { match }: CoachedGame): Reply {
  if (match.opponent === 'far' && !match.isSent && isForFriend(match)) return { text: t.far.sendTheEnd() };
  return { text: match.isPractice && isRung(match.opponent) ? t.brief.uncounted() : '' };
}

function promptForPhase(t: Words, game: CoachedGame): Reply {
  const { match, playback, players, bottom, failed } = game;
  switch (game.phase) {
    case 'watching':
      return shown(playback.isRunning || playback.isAtEnd ? '' : t.play.paused());
    case 'lookingBack':
      return shown(t.brief.lookingBack({ number: match.at, total: match.game.actions.length }));
    case 'thinking':
      return shown(failed ? '' : t.play.thinking({ name: players[otherSide(bottom)].name }));
    case 'waiting':
      return { text: t.far[match.isSent ? 'waiting' : 'toSend']() };
    case 'offer':
      return promptToSwap(t, game);
    case 'moving': {
      const news = newsIn(match);
      return news ? { text: t.far[news]() } : promptToMove(t, game);
    }
    case 'over':
      return promptAtEnd(t, game);
  }
}

export function promptFor(t: Words, game: CoachedGame): Reply {
  const usual = game.coach.answer ?? promptForPhase(t, game);
  const refusal = game.coach.answer?.tone ? undefined : tellGameRefusal(t, game.match);
  return refusal ? { ...usual, brief: refusal.brief } : usual;
}
