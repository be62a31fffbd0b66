const CHANGED = 'laststone:changed';

/** Listens to some of the window's events. Returns the way to stop. */
export function listen(types: readonly string[], listener: (event: Event) => void): () => void {
  for (const type of types) addEventListener(type, listener);
  return () => types.forEach((type) => removeEventListener(type, listener));
}

/** A page that comes back from the back-forward cache has missed the other two. */
export const STORAGE_EVENTS = [CHANGED, 'storage', 'pageshow'];

export const announceChange = (): void => void dispatchEvent(new Event(CHANGED));

/** Calls back now, and whenever this tab or another may have changed a record. Returns the way to stop. */
export function watchSaved(listener: () => void): () => void {
  listener();
  return listen(STORAGE_EVENTS, listener);
}
