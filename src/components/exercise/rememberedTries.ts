// The history entry remembers what was asked of each exercise on the page, which replays to the same board.
import { readAddress, remember } from '../../browser/address';
import type { ExerciseRequest } from '../../tutor';

type Asked = Readonly<Record<string, readonly ExerciseRequest[] | undefined>>;

const allAsked = (): Asked => (readAddress().memory.asked ?? {}) as Asked;

export const askedOf = (id: string): readonly ExerciseRequest[] => allAsked()[id] ?? [];

export function rememberRequest(id: string, request: ExerciseRequest, hash?: string): void {
  remember({ asked: { ...allAsked(), [id]: [...askedOf(id), request] } }, hash);
}

export function forgetTries(): void {
  if (Object.keys(allAsked()).length > 0) remember({ asked: {} });
}
