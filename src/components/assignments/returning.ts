import { readAddress } from '../../browser/address';

/** The anchor of an assignment's page for a pupil who is on the way back from one of its lessons. */
export const RETURNING = '#mine';

/** A lesson that was opened from an assignment has that assignment's parameters. */
export const isAssigned = (): boolean => !import.meta.env.SSR && /[?&]lessons=/.test(readAddress().search);

export const assignmentRoute = (): string => `/set/${readAddress().search}${RETURNING}`;
