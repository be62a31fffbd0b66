/** A `class` attribute, of those names that apply. */
export const classes = (names: Readonly<Record<string, unknown>>): string =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(' ');
