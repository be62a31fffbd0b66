import { address } from '../../browser/address';
import { isFramed } from '../../browser/parentPage';
import { RETURNING } from '../../state/assignment/returning';

/** A lesson that was opened from an assignment has that assignment's parameters. */
export const isAssigned = (): boolean => !import.meta.env.SSR && /[?&]lessons=/.test(address.search);

export const assignmentRoute = (): string => `${isFramed() ? '/embed' : ''}/set/${address.search}${RETURNING}`;
