// How the package refuses a bad call: a TypeError for the wrong kind of value, and a RangeError for the wrong value.

/** Throws an error that starts with `name`. */
export type Check = (value: unknown, name: string) => void;

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 30));
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function refuse(isRightKind: boolean, name: string, wanted: string, value: unknown): never {
  throw new (isRightKind ? RangeError : TypeError)(`${name} must be ${wanted}, not ${describe(value)}`);
}

export const ofType =
  (type: 'string' | 'boolean' | 'function'): Check =>
  (value, name) =>
    typeof value === type || refuse(false, name, `a ${type}`, value);

export const oneOf =
  (allowed: readonly unknown[]): Check =>
  (value, name) => {
    if (allowed.includes(value)) return;
    const isRightKind = allowed.some((each) => typeof each === typeof value);
    refuse(isRightKind, name, `one of ${allowed.map(describe).join(', ')}`, value);
  };

export const numberThat =
  (wanted: string, holds: (value: number) => boolean): Check =>
  (value, name) =>
    (typeof value === 'number' && holds(value)) || refuse(typeof value === 'number', name, wanted, value);

export const whole = (least: number, most: number): Check =>
  numberThat(
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && value >= least && value <= most,
  );

export const optional =
  (check: Check): Check =>
  (value, name) =>
    value === undefined || check(value, name);

export const listOf =
  (check?: Check): Check =>
  (value, name) => {
    if (!Array.isArray(value)) refuse(false, name, 'a list', value);
    for (const [index, item] of value.entries()) check?.(item, `${name}[${index}]`);
  };

/** Where every field may be left out, an unknown one is a mistake that nothing else would show: pass `isClosed`. */
export const fields =
  (checks: Readonly<Record<string, Check>>, isClosed = false): Check =>
  (value, name) => {
    const names = Object.keys(checks);
    const wanted = (): string => `an object with ${names.join(', ')}`;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) refuse(false, name, wanted(), value);
    if ('ok' in value) throw new TypeError(`${name} is a parse result. Check its ok, and pass its value`);
    const unknown = isClosed && Object.keys(value).find((key) => !names.includes(key));
    if (unknown) throw new TypeError(`${name} has no ${unknown}: it must be ${wanted()}`);
    for (const key of names) checks[key](Reflect.get(value, key), `${name}.${key}`);
  };

/** The same function, once its arguments pass. `checks` names them in order. */
export function checked<Call extends (...values: never[]) => unknown>(
  call: Call,
  checks: Readonly<Record<string, Check>>,
): Call {
  const named = Object.entries(checks);
  return ((...values) => {
    named.forEach(([name, check], index) => check(values[index], name));
    return call(...values);
  }) as Call;
}
