/** Every rule switch and its values, the standard one first. */
export const switches = {
  stones: [4, 3, 5, 6],
  capture: ['facing', 'empty', 'none'],
  end: ['either-row', 'no-move'],
  leftovers: ['owner', 'emptier', 'uncounted'],
  sowing: ['single', 'relay'],
  pie: [false, true],
} as const;

export type Switch = keyof typeof switches;
export type Rules = { readonly [Name in Switch]: (typeof switches)[Name][number] };
export type Preset = 'standard' | 'vying' | 'avalanche';

export const SWITCHES = Object.keys(switches) as readonly Switch[];
export const PRESETS: readonly Preset[] = ['standard', 'vying', 'avalanche'];

const standard = Object.fromEntries(SWITCHES.map((name) => [name, switches[name][0]])) as Rules;

export const presets: Record<Preset, Rules> = {
  standard,
  vying: { ...standard, stones: 6, capture: 'empty', end: 'no-move', pie: true },
  avalanche: { ...standard, sowing: 'relay', capture: 'none' },
};

export function differingSwitches(one: Rules, other: Rules): Switch[] {
  return SWITCHES.filter((name) => one[name] !== other[name]);
}

/** Names a rule set as the closest preset and the switches changed from it. Standard wins a tie. */
export function nearestPreset(rules: Rules): { preset: Preset; changes: Switch[] } {
  return PRESETS.map((preset) => ({ preset, changes: differingSwitches(rules, presets[preset]) })).reduce(
    (nearest, next) => (next.changes.length < nearest.changes.length ? next : nearest),
  );
}
