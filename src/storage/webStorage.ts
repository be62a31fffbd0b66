// Web storage throws where it is blocked or full, even on being named.
type Area = 'localStorage' | 'sessionStorage';

/** The keys of the first release. One of its tabs clears them all, and misreads a newer format, so none is added. */
export const RELEASED_PREFIX = 'last-stone:';
export const PREFIX = 'laststone:';

function attempt<Result>(area: Area, use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(window[area]);
  } catch {
    return undefined;
  }
}

export const readText = (key: string, area: Area = 'localStorage'): string | undefined =>
  attempt(area, (storage) => storage.getItem(key)) ?? undefined;

/** Returns whether it was written. */
export const writeText = (key: string, text: string, area: Area = 'localStorage'): boolean =>
  attempt(area, (storage) => storage.setItem(key, text) ?? true) ?? false;

export const removeText = (key: string, area: Area = 'localStorage'): void =>
  attempt(area, (storage) => storage.removeItem(key));

export const ourKeys = (): string[] =>
  (attempt('localStorage', Object.keys) ?? []).filter(
    (key) => key.startsWith(PREFIX) || key.startsWith(RELEASED_PREFIX),
  );

/** Nothing, unless the text is a JSON object. */
export function parseObject(text = ''): Readonly<Record<string, unknown>> | undefined {
  try {
    const value = JSON.parse(text);
    return value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}
