/** Every rule switch and its values, the standard one first. */
export const switches = {
  stones: [4, 3, 5, 6, 1, 2, 7, 8, 9, 10, 11, 12],
  capture: ['facing', 'empty', 'none', 'either-side', 'only-theirs'],
  end: ['either-row', 'no-move'],
  leftovers: ['owner', 'emptier', 'uncounted'],
  sowing: ['single', 'relay'],
  pie: [false, true],
  extra: ['store', 'none'],
} as const;

export type Switch = keyof typeof switches;
type Settings = { readonly [Name in Switch]: (typeof switches)[Name][number] };
/** Rules with no `extra` have extra turns. */
export type Rules = Omit<Settings, 'extra'> & Partial<Pick<Settings, 'extra'>>;
export type Preset = 'standard' | 'vying' | 'avalanche';

export const SWITCHES = Object.keys(switches) as readonly Switch[];
/** The numbers of stones that most tables play with. */
export const USUAL_STONES: readonly Rules['stones'][] = [3, 4, 5, 6];
export const PRESETS: readonly Preset[] = ['standard', 'vying', 'avalanche'];

const standard = Object.fromEntries(SWITCHES.map((name) => [name, switches[name][0]])) as Settings;

export const presets: Record<Preset, Rules> = {
  standard,
  vying: { ...standard, stones: 6, capture: 'empty', end: 'no-move', pie: true },
  avalanche: { ...standard, sowing: 'relay', capture: 'none' },
};

/** A switch's value, which is the standard one where the rules do not say. */
export const settingOf = <Name extends Switch>(rules: Rules, name: Name): Settings[Name] =>
  (rules[name] ?? standard[name]) as Settings[Name];

export function differingSwitches(one: Rules, other: Rules): Switch[] {
  return SWITCHES.filter((name) => settingOf(one, name) !== settingOf(other, name));
}

/** Names a rule set as the closest preset and the switches changed from it. Standard wins a tie. */
export function nearestPreset(rules: Rules): { preset: Preset; changes: Switch[] } {
  return PRESETS.map((preset) => ({ preset, changes: differingSwitches(rules, presets[preset]) })).reduce(
    (nearest, next) => (next.changes.length < nearest.changes.length ? next : nearest),
  );
}
