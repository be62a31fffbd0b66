// For the build only. The browser downloads what this makes, one theme at a time.
import { legalPits, presets } from '../../engine/core';
import type { Position, Rules } from '../../engine/core';
import type { Goal } from '../../tutor';
import { authoredPosition } from '../positions';
import { winningGoal } from '../proofs';
import avalanche from './avalanche.json' with { type: 'json' };
import biggest from './biggest.json' with { type: 'json' };
import capture from './capture.json' with { type: 'json' };
import chain from './chain.json' with { type: 'json' };
import combination from './combination.json' with { type: 'json' };
import defend from './defend.json' with { type: 'json' };
import endgame from './endgame.json' with { type: 'json' };
import hoard from './hoard.json' with { type: 'json' };
import landing from './landing.json' with { type: 'json' };
import nearMiss from './near-miss.json' with { type: 'json' };
import type { Catalog, PuzzleSource, ThemePuzzle } from './puzzle';
import starve from './starve.json' with { type: 'json' };
import { LEVELS, THEMES } from './themes';
import type { Theme } from './themes';

const files = {
  landing,
  chain,
  capture,
  biggest,
  'near-miss': nearMiss,
  combination,
  defend,
  endgame,
  hoard,
  starve,
  avalanche,
};
const made: Partial<Record<Theme, readonly ThemePuzzle[]>> = {};

export const sourcesOf = (theme: Theme): readonly PuzzleSource[] => files[theme] as PuzzleSource[];

const rulesOf = (theme: Theme): Rules => (theme === 'avalanche' ? presets.avalanche : presets.standard);

function goalOf(theme: Theme, { id, level, pit }: PuzzleSource, position: Position): Goal {
  switch (theme) {
    case 'landing':
      if (!pit) throw new Error(`The puzzle "${id}" needs the pit that is sown.`);
      return { kind: 'landing', pit };
    case 'near-miss':
      return { kind: 'captureOrNone' };
    case 'endgame':
      return winningGoal(position, rulesOf(theme));
    case 'hoard':
    case 'starve':
      return winningGoal(position, rulesOf(theme), theme);
    case 'avalanche':
      return { kind: level === 1 ? 'extraTurn' : 'chain' };
    default:
      return { kind: theme };
  }
}

export function puzzlesOf(theme: Theme): readonly ThemePuzzle[] {
  return (made[theme] ??= sourcesOf(theme)
    .map((source): ThemePuzzle => {
      const position = authoredPosition(source.position);
      return {
        id: source.id,
        theme,
        level: source.level,
        position,
        rules: rulesOf(theme),
        goal: goalOf(theme, source, position),
      };
    })
    .sort((one, other) => one.level - other.level));
}

const totalsOf = (theme: Theme): Record<number, number> =>
  Object.fromEntries(LEVELS.map((level) => [level, sourcesOf(theme).filter((each) => each.level === level).length]));

export const catalog: Catalog = {
  totals: Object.fromEntries(THEMES.map((theme) => [theme, totalsOf(theme)])) as Catalog['totals'],
  narrow: THEMES.flatMap((theme) =>
    sourcesOf(theme)
      .filter(({ position }) => legalPits(authoredPosition(position), rulesOf(theme)).length < 3)
      .map(({ id }) => id),
  ),
};
