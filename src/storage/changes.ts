import { signal } from '@preact/signals-core';

/** Goes up whenever this tab or another may have changed a record. An `effect` that reads storage follows it. */
export const storageChanges = signal(0);

export const announceChange = (): void => void (storageChanges.value = storageChanges.peek() + 1);

/** Makes the `effect` or component that is running, if one is, run again after the next change. */
export const followStorage = (): void => void storageChanges.value;
