// The teacher's PIN. It stops a curious child: nothing is encrypted, and the hash only keeps the digits out of sight.
import { hashOf } from '../../content/hash';
import type { Change, Lock } from './types';

export const PIN_DIGITS = { least: 4, most: 8 };
export const DAYS_TO_LIFT = 7;

const digitsOf = (typed: string): string => typed.normalize('NFKC').replace(/[\s-]/g, '');

export const isPin = (typed: string): boolean =>
  new RegExp(`^\\d{${PIN_DIGITS.least},${PIN_DIGITS.most}}$`).test(digitsOf(typed));

export const hashOfPin = (typed: string): number => hashOf(digitsOf(typed));

/** When a forgotten PIN lifts. A request from a clock that was ahead does not count, so it can be made again. */
export const liftingOf = ({ forgotten }: Lock = {}): number | undefined =>
  forgotten !== undefined && forgotten <= Date.now() ? forgotten + DAYS_TO_LIFT * 24 * 60 * 60 * 1000 : undefined;

/** The lock as it stands now. Once a PIN has lifted, the teacher is asked afresh who uses the device. */
export const lockInForce = (lock?: Lock): Lock | undefined =>
  (liftingOf(lock) ?? Infinity) > Date.now() ? lock : undefined;

/** With no PIN, students do not use the device. It also ends any wait for the PIN to lift. */
export const setPin =
  (pin?: number): Change =>
  (data) => ({ ...data, lock: { pin } });

/** Asking twice does not start the wait again. */
export const forgetPin: Change = (data) =>
  liftingOf(data.lock) ? data : { ...data, lock: { ...data.lock, forgotten: Date.now() } };
