// A standard game that the reader opens, and which stops at any move that its judge finds fault with.
import { newGame, presets } from '../../engine/core';
import type { Game } from '../../engine/core';
import type { SavedGame } from '../../storage/records/gamePacking';
import { packLine } from '../../storage/records/line';
import type { Slip } from '../../tutor/keepingTheWin';
import type { Activity } from '../controller';
import { gameActivity } from './activity';
import type { Chooser } from './activity';
import { withoutUndone } from './hand';
import { newMatch } from './match';
import type { Match, MatchRequest } from './match';

export interface JudgedMatch<Opponent extends string = string> extends Match<Opponent> {
  /** How many of its moves have been passed, or played on from. */
  readonly judged?: number;
  /** The game waits until this is taken back, or `read`. */
  readonly slip?: Slip;
}

export type JudgedRequest<Opponent extends string> =
  MatchRequest<Opponent> | { readonly kind: 'judged'; readonly slip?: Slip };

/** The first slip among the reader's moves, from the one at `from`. */
export type Judge = (game: Game, from: number, signal: AbortSignal) => Promise<Slip | undefined>;

interface Host<Opponent extends string> {
  /** Of its slot in the history entry. It is in no record, so it is only ever practice. */
  readonly name: string;
  readonly opponent: Opponent;
  readonly choose: Chooser<Opponent>;
  readonly judge: Judge;
}

/** The computer waits for the judge, so only moves of the reader's latest turn can be left. */
const firstUnjudged = ({ game, judged = 0 }: JudgedMatch): number =>
  Math.max(judged, game.actions.findLastIndex((action) => action.kind === 'sow' && action.side === 'b') + 1);

export const isBeingJudged = (match: JudgedMatch): boolean => firstUnjudged(match) < match.at;

export function judgedGame<Opponent extends string>({
  name,
  opponent,
  choose,
  judge,
}: Host<Opponent>): Activity<JudgedMatch<Opponent>, JudgedRequest<Opponent>, SavedGame> {
  const initial = { ...newMatch(newGame(presets.standard), opponent), id: name, isPractice: true };
  const game = gameActivity({ initial, name, choose });

  return {
    initial,
    slot: game.slot,
    open: game.open,
    link: (match, request) => game.link?.(match, request?.kind === 'judged' ? { kind: 'read' } : request) ?? {},
    reduce(match, request) {
      if (request.kind === 'judged') return { ...match, judged: match.at, slip: request.slip };
      if (match.slip && (request.kind === 'tap' || request.kind === 'hint')) return match;
      const next = withoutUndone(game.reduce(match, request));
      return next === match ? match : { ...next, judged: Math.min(match.judged ?? 0, next.at), slip: undefined };
    },
    job(match) {
      if (!isBeingJudged(match)) return match.slip ? undefined : game.job?.(match);
      return {
        key: `judge ${packLine(match.game)}`,
        run: async (signal) => ({ kind: 'judged', slip: await judge(match.game, firstUnjudged(match), signal) }),
      };
    },
  };
}
