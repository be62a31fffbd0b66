import * as v from 'valibot';
import { withSeating } from '../../browser/address/seating';
import { useController } from '../../browser/useController';
import { formatRules, namesGame, parseRules, presets, readChoice, readQuery } from '../../engine/core';
import type { NotationError, Rules } from '../../engine/core';
import type { Activity, Arrival } from '../../state/controller';
import { readMyRules } from '../../state/myRules';
import { ASKED } from './questions';

/** How far the reader has come in the finder. */
interface FinderPlace {
  readonly rules: Rules;
  /** The open question, counted from 0. One past the last is the card. */
  readonly step: number;
  /** How many questions have an answer. */
  readonly answered: number;
  /** The parameters of the board that was in dispute, each after its `&`. */
  readonly board: string;
  readonly error?: NotationError;
  /** How it was reached. The build has not reached it at all. */
  readonly by?: 'address' | 'tap';
}

const FIRST: FinderPlace = { rules: presets.standard, step: 0, answered: 0, board: '' };

function placeAt({ search, memory: answered = 0 }: Arrival<number>): FinderPlace {
  const [linked, question] = [parseRules(search), readChoice(readQuery(search), 'question', ASKED)];
  if (!linked.ok) return { ...FIRST, error: linked.error };
  if (!question.ok) return { ...FIRST, rules: linked.value, error: question.error };
  const rules = namesGame(search) ? linked.value : readMyRules();
  const usual = rules ? ASKED.length : 0;
  const step = question.value ? ASKED.indexOf(question.value) : usual;
  const board = ['position', 'moves', 'stopped']
    .flatMap((name) => (readQuery(search).get(name) ?? []).map((value) => `&${name}=${encodeURIComponent(value)}`))
    .join('');
  return { rules: rules ?? FIRST.rules, board, step, answered: Math.max(step, answered) };
}

/** Each step is an entry of the history, with the answers so far in its address. */
const finding: Activity<FinderPlace, Pick<FinderPlace, 'step' | 'rules'>, number> = {
  initial: FIRST,
  slot: { name: 'answered', schema: v.number() },
  open: (arrival) => ({ ...placeAt(arrival), by: 'address' }),
  reduce: ({ answered, board }, { step, rules }) => ({
    rules,
    step,
    answered: Math.max(answered, step),
    board,
    by: 'tap',
  }),
  link({ rules, step, answered, board }, request) {
    if (!request) return {};
    // The entry that is left takes the answer that has just been given, for Back to find.
    const given = request.step > step ? request : { rules, step };
    const question = step in ASKED ? `&question=${ASKED[step]}` : '';
    const search = withSeating(formatRules(given.rules)) + board + question;
    return { search, memory: Math.max(answered, given.step), isNewEntry: true };
  },
};

export function useFinder(): [FinderPlace, (step: number, rules?: Rules) => void] {
  const { state, ask } = useController(() => finding);
  return [state, (step, rules = state.rules) => ask({ step, rules })];
}
