import { createClient } from '../workers';
import type { Finding, Question } from './protocol';

type AskSolver = <Asked extends Question>(question: Asked, signal?: AbortSignal) => Promise<Finding<Asked['kind']>>;

export const askSolver = createClient<Question, Finding>(
  () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
) as AskSolver;
