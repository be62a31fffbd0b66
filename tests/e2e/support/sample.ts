import { LOCALES } from '../../../src/i18n/locales';

/** `FULL=1`, as in CI, runs every case of each matrix. Without it, a sample stands for the rest. */
export const IS_FULL = Boolean(process.env.FULL);

export const sample = (all, few) => (IS_FULL ? all : few);

/** Spanish has the longer words. */
export const sampledLocales = sample(LOCALES, ['es']);
