import { lineQuery } from '../../state/analysis/query';
import { withGameId } from '../../state/game/activity';
import { isFinished } from '../../state/game/match';
import { isRung } from '../../state/game/play';
import type { KalahMatch } from '../../state/game/play';

/** The analysis board would give away the moves of a game that counts, or of one with a friend. */
export const mayAnalyze = (match: KalahMatch): boolean =>
  isFinished(match) || (isRung(match.opponent) && match.isPractice === true);

/** The whole game, at the move in view. A saved one is named, so that its players are too. */
export const analysisQuery = (match: KalahMatch): string =>
  withGameId(match, lineQuery(match, match.opponent === 'friend' ? undefined : match.seat));
