// The shapes that saved data can have. A schema library would cost every lesson a kilobyte that it cannot spare.
export type Shape<Value> = (value: unknown) => value is Value;
export type Fields<Data> = { readonly [Name in keyof Data]-?: Shape<Data[Name]> };

export const string: Shape<string> = (value) => typeof value === 'string';
export const number: Shape<number> = (value) => typeof value === 'number';
export const boolean: Shape<boolean> = (value) => typeof value === 'boolean';

export const oneOf =
  <Value>(values: readonly Value[]): Shape<Value> =>
  (value): value is Value =>
    values.includes(value as Value);

export const optional =
  <Value>(is: Shape<Value>): Shape<Value | undefined> =>
  (value) =>
    value === undefined || is(value);

export const array =
  <Value>(is: Shape<Value>): Shape<Value[]> =>
  (value): value is Value[] =>
    Array.isArray(value) && value.every(is);

export const object =
  <Data>(fields: Fields<Data>): Shape<Data> =>
  (value): value is Data =>
    value instanceof Object &&
    Object.entries<Shape<unknown>>(fields).every(([name, is]) => is(Reflect.get(value, name)));
