import { WHOLE_LOCALES } from '../../unit/support/languages';
import { sample } from '../../unit/support/sample';

export { IS_FULL, sample } from '../../unit/support/sample';

/** Of those that have every page. Spanish has the longer words. */
export const sampledLocales = sample(WHOLE_LOCALES, ['es']);
