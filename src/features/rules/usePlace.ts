import { useState } from 'preact/hooks';
import { pushAddress, setAddress } from '../../browser/address';
import type { Address } from '../../browser/address';
import { withSeating } from '../../browser/address/seating';
import { useArrival } from '../../browser/address/useAddress';
import { readMyRules } from '../../components/rules-picker/myRules';
import { formatRules, namesGame, parseRules, presets, readChoice, readQuery } from '../../engine/core';
import type { NotationError, Rules } from '../../engine/core';
import { ASKED } from './questions';

/** How far the reader has come in the finder. */
interface Place {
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

const FIRST: Place = { rules: presets.standard, step: 0, answered: 0, board: '' };

function placeAt({ search, memory }: Address): Place {
  const [linked, question] = [parseRules(search), readChoice(readQuery(search), 'question', ASKED)];
  if (!linked.ok) return { ...FIRST, error: linked.error };
  if (!question.ok) return { ...FIRST, rules: linked.value, error: question.error };
  const rules = namesGame(search) ? linked.value : readMyRules();
  const usual = rules ? ASKED.length : 0;
  const step = question.value ? ASKED.indexOf(question.value) : usual;
  const board = ['position', 'moves', 'stopped']
    .flatMap((name) => (readQuery(search).get(name) ?? []).map((value) => `&${name}=${encodeURIComponent(value)}`))
    .join('');
  return { rules: rules ?? FIRST.rules, board, step, answered: Math.max(step, Number(memory.answered) || 0) };
}

/** Each step is an entry of the history, with the answers so far in its address. */
export function usePlace(): [Place, (step: number, rules?: Rules) => void] {
  const [place, setPlace] = useState(FIRST);
  useArrival((address) => setPlace({ ...placeAt(address), by: 'address' }));

  function moveTo(step: number, rules = place.rules): void {
    const answered = Math.max(place.answered, step);
    const entryAt = (at: number): Address => ({
      search: withSeating(formatRules(rules)) + place.board + (at in ASKED ? `&question=${ASKED[at]}` : ''),
      memory: { answered },
    });
    // Back must find the answer that has just been given.
    if (step > place.step) setAddress(entryAt(place.step));
    pushAddress(entryAt(step));
    setPlace({ rules, step, answered, board: place.board, by: 'tap' });
  }
  return [place, moveTo];
}
