import { catalogOf } from '../../../src/i18n/catalogs';
import { speak } from '../../../src/i18n/words';

export { LOCALES } from '../../../src/i18n/locales';

// The site's own `wordsFor` and `pathTo` need the bundler.
export const wordsFor = (locale) => speak(locale, catalogOf(locale));
export const pathTo = (locale, route) => (locale === 'en' ? route : `/${locale}${route}`);
