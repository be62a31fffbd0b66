import { presets } from '../engine';
import type { Game, Pit, Position, Rules, Switch } from '../engine';
import { authoredPosition } from './authoring';

/** One move of A's, played under each setting of one switch. */
export interface Comparison {
  readonly name: Switch;
  readonly position: Position;
  readonly pit: Pit;
  readonly games: readonly Game[];
}

function compare<Name extends Switch>(name: Name, values: readonly Rules[Name][], text: string, pit: Pit): Comparison {
  const position = authoredPosition(text);
  const games = values.map((value): Game => ({
    rules: { ...presets.standard, [name]: value },
    start: position,
    actions: [{ kind: 'sow', side: 'a', pit }],
  }));
  return { name, position, pit, games };
}

export const comparisons: Readonly<Record<string, Comparison>> = {
  capture: compare('capture', ['facing', 'empty'], '1.0.0.0.2.0.20-3.0.0.0.0.2.20-a', 1),
  leftovers: compare('leftovers', ['owner', 'emptier', 'uncounted'], '0.0.0.0.0.2.22-3.0.0.2.0.0.19-a', 6),
  end: compare('end', ['either-row', 'no-move'], '0.0.0.0.0.2.21-0.1.0.0.0.4.20-a', 6),
};

export function findComparison(id: string): Comparison {
  if (id in comparisons) return comparisons[id];
  throw new Error(`There is no comparison "${id}". Add it to src/content/comparisons.ts.`);
}
