// In a gradebook's frame nothing is saved on the device. Records go in the frame's name, which lasts from one page
// of a lesson to the next, and is gone once the pupil leaves.
/** Packages that teachers have uploaded give their frame this name, so it is permanent. */
export const GRADEBOOK_FRAME = 'last-stone-gradebook';

export const isInGradebook = (): boolean => globalThis.window?.name?.startsWith(GRADEBOOK_FRAME) === true;

export type Keys = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export function frameStorage(): Keys {
  const texts: Record<string, string | undefined> = JSON.parse(window.name.slice(GRADEBOOK_FRAME.length) || '{}');
  const setItem = (key: string, text?: string): void =>
    void (window.name = GRADEBOOK_FRAME + JSON.stringify({ ...texts, [key]: text }));
  // As with the real one, its own keys are the records'.
  return Object.assign(
    Object.create({ getItem: (key: string) => texts[key] ?? null, setItem, removeItem: setItem }),
    texts,
  );
}
