// The analysis board in the address, the history entry and the record of games.
import * as v from 'valibot';
import {
  SIDES,
  formatMoves,
  formatRules,
  limits,
  namesGame,
  newGame,
  parseLink,
  parseMoves,
  parseRules,
  personAt,
  presets,
  readChoice,
  readQuery,
  replay,
  splitMoves,
} from '../../engine/core';
import type { Game, Parsed, Position, Rules } from '../../engine/core';
import { tidy } from '../../engine/notation/text';
import type { Evaluation } from '../../engine/solver/evaluate';
import { FOLLOWED } from '../../storage/records/gamePacking';
import type { SavedGame } from '../../storage/records/gamePacking';
import type { Activity, Arrival, Link } from '../controller';
import { gameNamedIn } from '../game/activity';
import { replayOf } from '../game/hand';
import { findSaved, fromSaved, savedGames, writeMatch } from '../game/saving';
import { saysStopped } from '../game/stopping';
import { usualRules } from '../myRules';
import {
  TABS,
  boardKey,
  isFollowed,
  isMainFinished,
  mainGame,
  moverOf,
  opened,
  reduceAnalysis,
  view,
} from './analysis';
import type { Analysis, AnalysisRequest, Tab } from './analysis';
import { draftOf, draftSchema } from './draft';
import { lineQuery } from './query';
import { nextEffort } from './thinking';
import type { Effort } from './thinking';
import { isSameLine, withLine } from './tree';
import type { Line } from './tree';

/** Resolves with no evaluation if the effort's time runs out. `time` is how long it took, in milliseconds. */
export type Thinker = (
  question: { readonly position: Position; readonly rules: Rules } & Effort,
  signal: AbortSignal,
) => Promise<{ readonly evaluation?: Evaluation; readonly time: number }>;

const memorySchema = v.object({
  lines: v.array(v.string()),
  isMainStopped: v.optional(v.boolean()),
  revision: v.optional(v.number()),
  draft: v.optional(draftSchema),
  text: v.string(),
});
type Memory = v.InferOutput<typeof memorySchema>;

function choiceIn<Value extends string>(search: string, name: string, values: readonly Value[]): Value | undefined {
  const chosen = readChoice(readQuery(search), name, values);
  return chosen.ok ? chosen.value : undefined;
}

function lineIn(text = ''): Line {
  const parsed = parseMoves(text);
  return parsed.ok ? parsed.value : [];
}

/** A link's game with only its first `count` moves, so that a later word that is no move does not refuse it. */
function parseLinkUpTo(search: string, count: number): Parsed<Game> {
  const shorten = (moves: string): string => splitMoves(tidy(moves)).slice(0, count).join('.');
  const pairs = [...readQuery(search)].flatMap(([name, values]) =>
    values.map((value) => [name, name === 'moves' ? shorten(value) : value]),
  );
  return parseLink(String(new URLSearchParams(pairs)));
}

/** As much of a refused link as can be shown. Its text goes in the paste box, to be put right. */
function openRefused(blank: Analysis, search: string, error: Extract<Parsed<Game>, { ok: false }>['error']): Analysis {
  const part = error.code === 'unknown-move' ? parseLinkUpTo(search, error.number - 1) : undefined;
  const rules = parseRules(search);
  const state = opened(blank, part?.ok ? part.value : newGame(rules.ok ? rules.value : presets.standard));
  return { ...state, text: search.replace(/^\?/, ''), problem: { error, ...state.problem } };
}

function openLink(blank: Analysis, search: string): Analysis {
  const link = parseLink(search);
  if (!link.ok) return openRefused(blank, search, link.error);
  const { actions } = link.value;
  const whole = { ...link.value, actions: [...actions, ...lineIn(readQuery(search).get('then')?.[0])] };
  const state = opened(blank, whole, saysStopped(search));
  return { ...state, at: Math.min(actions.length, state.at) };
}

function openSaved(blank: Analysis, saved: SavedGame): Analysis {
  const match = fromSaved(saved, [saved.opponent]);
  return match ? { ...opened(blank, match.game, match.hasStopped), saved, seat: saved.seat } : blank;
}

function withMemory(state: Analysis, { lines, isMainStopped, draft, text }: Memory): Analysis {
  const legal = lines.map(lineIn).filter((actions) => !replay({ ...state.game, actions }).illegal);
  const tree = withLine(legal.length > 0 ? legal : state.lines, state.game.actions, true);
  return { ...view({ ...state, isMainStopped }, tree, state.game.actions, state.at), draft, text };
}

/** The followed game that a bare `/best-turn/` goes on with: the latest, unless it is over. */
function lastFollowed(): SavedGame | undefined {
  const latest = savedGames('kalah').find(({ opponent }) => opponent === FOLLOWED);
  return latest?.isFinished ? undefined : latest;
}

const gameFor = (search: string, door?: Tab): SavedGame | undefined =>
  gameNamedIn(search) ?? (door === 'best-turn' && !namesGame(search) ? lastFollowed() : undefined);

function openBare(blank: Analysis, door?: Tab): Analysis {
  const state = opened(blank, newGame(usualRules()));
  return { ...state, isBare: true, draft: door === 'ruling' ? draftOf(state.game.start) : undefined };
}

function openGame(blank: Analysis, { search, memory }: Arrival<Memory>, door?: Tab): Analysis {
  const saved = gameFor(search, door);
  const hasMovedOn = saved?.opponent === FOLLOWED && saved.revision !== memory?.revision;
  if (saved && (hasMovedOn || !namesGame(search))) return openSaved(blank, saved);
  if (!namesGame(search)) return openBare({ ...blank, text: memory?.text ?? '' }, door);
  const linked = { ...openLink(blank, search), saved, seat: saved?.seat };
  return memory && !linked.problem ? withMemory(linked, memory) : { ...linked, text: memory?.text ?? linked.text };
}

function open(blank: Analysis, arrival: Arrival<Memory>, door?: Tab): Analysis {
  const state = openGame(blank, arrival, door);
  const { position, swapped } = replayOf(state);
  const [side, tab] = [choiceIn(arrival.search, 'side', SIDES), choiceIn(arrival.search, 'tab', TABS)];
  // Whoever comes for the best turn wants that of the side to move.
  const mover = door === 'best-turn' && position.turn !== 'end' ? personAt(position.turn, swapped) : undefined;
  const seat = side ? personAt(side, swapped) : (state.seat ?? mover);
  return { ...state, seat, tab: tab ?? door ?? (isMainFinished(state) ? 'review' : 'best-turn') };
}

/** The line in view, as anyone may open it. */
export const queryOf = (state: Analysis, door?: Tab): string =>
  lineQuery(state, state.seat) + (state.tab === door ? '' : `&tab=${state.tab}`);

/** Writes a followed game whenever its own line changes. Variations and steps are only looking. */
function save(after: Analysis, before: Analysis): Analysis {
  const { saved, seat = 'first', lines, isMainStopped } = after;
  const isSame =
    saved === before.saved && isSameLine(lines[0], before.lines[0]) && isMainStopped === before.isMainStopped;
  if (!saved || !isFollowed(after) || isSame) return after;
  const { id, revision, opponent, names } = saved;
  const match = {
    id,
    revision,
    opponent,
    names,
    game: mainGame(after),
    at: lines[0].length,
    seat,
    hasStopped: isMainStopped,
    isPractice: true,
  };
  return { ...after, saved: { ...saved, revision: writeMatch(match).revision } };
}

function refresh(state: Analysis): Analysis {
  const { isBare, game, saved, finding } = state;
  const rules = isBare ? usualRules() : game.rules;
  if (formatRules(rules) !== formatRules(game.rules))
    return { ...reduceAnalysis(state, { kind: 'rules', rules }), isBare };
  const later = saved && isFollowed(state) ? findSaved(saved.id) : undefined;
  return later && later.revision !== saved?.revision ? { ...openSaved(state, later), finding } : state;
}

/** These take the board away, so Back brings it back. */
const REPLACING: readonly AnalysisRequest['kind'][] = ['open', 'edit', 'rules', 'redo', 'try'];

/** `door` is the tab of the page's own route, and `decorate` adds what the page has to say in the address. */
export function analysisActivity(
  think: Thinker,
  door?: Tab,
  decorate = (query: string): string => query,
): Activity<Analysis, AnalysisRequest, Memory> {
  const blank: Analysis = { game: newGame(presets.standard), at: 0, lines: [[]], tab: door ?? 'best-turn', text: '' };

  function link(state: Analysis, request?: AnalysisRequest): Link {
    // A link that was only opened is left as it is, so that a reload reads it, and explains it, again.
    // A followed game may have moved on since its address was written.
    if (request ? ['found', 'hide'].includes(request.kind) : !isFollowed(state)) return {};
    const { lines, isMainStopped, saved, draft, text, problem, isBare } = state;
    const isAsOpened = isBare || (problem && request?.kind === 'type');
    return {
      search: isAsOpened ? undefined : decorate((saved ? `game=${saved.id}&` : '') + queryOf(state, door)),
      memory: {
        lines: lines.map(formatMoves),
        isMainStopped,
        revision: saved?.revision,
        draft,
        text: text.slice(0, limits.characters),
      },
      isNewEntry: request && REPLACING.includes(request.kind),
    };
  }

  return {
    initial: { ...blank, draft: door === 'ruling' ? draftOf(blank.game.start) : undefined },
    slot: { name: 'analysis', schema: memorySchema },
    isPersonal: true,
    open: (arrival) => open(blank, arrival, door),
    reduce: reduceAnalysis,
    save,
    link,
    refresh,
    job(state) {
      if (state.tab !== 'best-turn' || state.draft || !moverOf(state)) return undefined;
      const key = boardKey(state);
      const finding = state.finding?.key === key ? state.finding : undefined;
      const effort = finding && state.isHidden ? undefined : nextEffort(finding);
      const board = { position: replayOf(state).position, rules: state.game.rules };
      return (
        effort && {
          key: `${key} ${effort.nodes}`,
          run: async (signal) => ({ kind: 'found', key, ...(await think({ ...board, ...effort }, signal)) }),
        }
      );
    },
  };
}
