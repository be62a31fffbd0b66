// A teacher's board, the question about it, and the set that is being put together.
import * as v from 'valibot';
import { poolLike, questionsIn } from '../../../content/likeQuestions';
import {
  PITS,
  formatLink,
  isStartingBoard,
  namesGame,
  newGame,
  parseLink,
  presets,
  replay,
} from '../../../engine/core';
import type { NotationError, Position, Rules } from '../../../engine/core';
import { draftOf, draftSchema, reduceDraft } from '../../../state/analysis/draft';
import type { Draft, DraftRequest } from '../../../state/analysis/draft';
import { MOST_PUZZLES } from '../../../state/assignment/assignment';
import type { Activity } from '../../../state/controller';
import { usualRules } from '../../../state/myRules';
import { records } from '../../../storage/registry';
import { QUESTIONS } from '../../../tutor/posed';

const memorySchema = v.object({
  question: v.optional(v.picklist(QUESTIONS)),
  pit: v.optional(v.picklist(PITS)),
  line: v.string(),
  title: v.string(),
  draft: v.optional(draftSchema),
});
type Memory = v.InferOutput<typeof memorySchema>;

export interface Making extends Omit<Memory, 'draft'> {
  /** The pupil is side A, and is to move. */
  readonly position: Position;
  readonly rules: Rules;
  readonly set: readonly string[];
  /** The pad is open. */
  readonly draft?: Draft;
  /** What was wrong with the link. */
  readonly error?: NotationError;
  /** The set has no room for what was just asked for. */
  readonly isFull?: boolean;
}

export type MakingRequest =
  | DraftRequest
  | { readonly kind: 'edit' | 'cancel' | 'done' | 'clear' }
  | { readonly kind: 'rules'; readonly rules: Rules }
  | { readonly kind: 'choose'; readonly change: Partial<Pick<Memory, 'question' | 'pit' | 'line' | 'title'>> }
  /** `keep` also saves it among the teacher's own. */
  | { readonly kind: 'keep' | 'add' | 'drop' | 'more'; readonly id: string };

/** Many hosts refuse an address of more than 8,000 characters, and a result's link holds the set and more. */
const LONGEST_SET = 6000;
const MORE_AT_A_TIME = 2;

/** Whoever is to move gets the near row. */
const forPupil = ({ board, turn }: Position): Position => ({
  board: turn === 'b' ? [...board.slice(7), ...board.slice(0, 7)] : board,
  turn: 'a',
});

function withItems(state: Making, ids: readonly string[]): Making {
  const set = [...new Set([...state.set, ...ids])];
  return set.length > MOST_PUZZLES || set.join('.').length > LONGEST_SET
    ? { ...state, isFull: true }
    : { ...state, set };
}

function reduce(before: Making, request: MakingRequest): Making {
  const state = { ...before, error: undefined, isFull: undefined };
  const { draft, position, set } = state;
  switch (request.kind) {
    case 'count':
    case 'turn':
      return { ...state, draft: draft && reduceDraft(draft, request) };
    case 'edit':
      return { ...state, draft: draftOf(position) };
    case 'cancel':
      return { ...state, draft: undefined };
    case 'done':
      return { ...state, draft: undefined, position: forPupil(draft?.position ?? position) };
    case 'rules':
      return {
        ...state,
        rules: request.rules,
        position: isStartingBoard(position) ? newGame(request.rules).start : position,
      };
    case 'choose':
      return { ...state, ...request.change };
    case 'clear':
      return { ...state, set: [], title: '' };
    case 'drop':
      return { ...state, set: set.filter((id) => id !== request.id) };
    case 'more':
      return withItems(
        state,
        questionsIn(poolLike(request.id))
          .filter((id) => !set.includes(id))
          .slice(0, MORE_AT_A_TIME),
      );
    default:
      return withItems(state, [request.id]);
  }
}

export const keepExercise = (id: string): void =>
  void records.exercises.update((data) => ({ ...data, exercises: [...new Set([id, ...data.exercises])] }));

const initial: Making = {
  position: newGame(presets.standard).start,
  rules: presets.standard,
  line: '',
  title: '',
  set: [],
};

export const makingActivity = (): Activity<Making, MakingRequest, Memory> => ({
  initial,
  slot: { name: 'making', schema: memorySchema },
  open({ search, memory }) {
    const link = namesGame(search) ? parseLink(search) : undefined;
    const game = link?.ok ? link.value : newGame(usualRules());
    const error = link?.ok === false ? link.error : undefined;
    return {
      ...initial,
      ...memory,
      set: records.exercises.read().set,
      position: forPupil(replay(game).position),
      rules: game.rules,
      error,
    };
  },
  reduce,
  save(after, before, request) {
    if (after.set !== before.set) records.exercises.update((data) => ({ ...data, set: after.set }));
    if (request.kind === 'keep') keepExercise(request.id);
    return after;
  },
  refresh(state) {
    const { set } = records.exercises.read();
    return set.join() === state.set.join() ? state : { ...state, set };
  },
  link: ({ position, rules, question, pit, line, title, draft }, request) =>
    request ? { search: formatLink(newGame(rules, position)), memory: { question, pit, line, title, draft } } : {},
});
