import { withSeating } from '../../../browser/address/seating';
import { useController } from '../../../browser/useController';
import { CORE_RULES } from '../../../content/guide';
import { formatRules, namesGame, parseRules, presets, readChoice, readQuery } from '../../../engine/core';
import type { NotationError, Rules } from '../../../engine/core';
import type { Activity, Arrival } from '../../../state/controller';
import { usualRules } from '../../../state/myRules';
import { boardIn } from '../disputedBoard';
import { ASKED } from './answers';

/** How far the reader has come in the finder. */
interface FinderPlace {
  readonly rules: Rules;
  /** The open question, counted from 0. One past the last is the guide. */
  readonly step: number;
  /** The parameters of the board that was in dispute, each after its `&`. */
  readonly board: string;
  readonly error?: NotationError;
  /** How it was reached. The build has not reached it at all. */
  readonly by?: 'address' | 'tap';
}

const FIRST: FinderPlace = { rules: presets.standard, step: 0, board: '' };

function placeAt({ search, hash }: Arrival<unknown>): FinderPlace {
  const [linked, question] = [parseRules(search), readChoice(readQuery(search), 'question', ASKED)];
  if (!linked.ok) return { ...FIRST, error: linked.error };
  if (!question.ok) return { ...FIRST, rules: linked.value, error: question.error };
  const isLinked = namesGame(search);
  const usual = isLinked || CORE_RULES.some((id) => hash === `#${id}`) ? ASKED.length : 0;
  const step = question.value ? ASKED.indexOf(question.value) : usual;
  return { rules: isLinked ? linked.value : usualRules(), board: boardIn(search), step };
}

/** Each step is an entry of the history, with the answers so far in its address. */
const finding: Activity<FinderPlace, Pick<FinderPlace, 'step' | 'rules'>> = {
  initial: FIRST,
  open: (arrival) => ({ ...placeAt(arrival), by: 'address' }),
  reduce: ({ board }, { step, rules }) => ({
    rules,
    step,
    board,
    by: 'tap',
  }),
  link({ rules, step, board }, request) {
    if (!request) return {};
    // The entry that is left takes the answer that has just been given, for Back to find.
    const given = request.step > step ? request : { rules, step };
    const question = step in ASKED ? `&question=${ASKED[step]}` : '';
    const search = withSeating(formatRules(given.rules)) + board + question;
    return { search, isNewEntry: true };
  },
};

export function useFinder(): [FinderPlace, (step: number, rules?: Rules) => void] {
  const { state, ask } = useController(() => finding);
  return [state, (step, rules = state.rules) => ask({ step, rules })];
}
