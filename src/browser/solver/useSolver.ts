import { useTask } from '../useTask';
import type { Task } from '../useTask';
import { askSolver } from './client';
import type { Finding, Question } from './protocol';

/** Questions are compared by content, so one can be built afresh on each render. With none, nothing is loaded. */
export function useSolver<Asked extends Question>(question: Asked | undefined): Task<Finding<Asked['kind']>> {
  return useTask(question && JSON.stringify(question), (text, signal) => askSolver<Asked>(JSON.parse(text), signal));
}
