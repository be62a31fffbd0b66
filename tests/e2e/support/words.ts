import { PARTS, sectionsOf } from '../../../scripts/languages/files';
import { hasPage } from '../../../src/i18n/locales';
import { speak } from '../../../src/i18n/words';

export { LOCALES } from '../../../src/i18n/locales';

// The site's own `wordsFor` and `pathTo` need the bundler.
const spoken = PARTS.filter((part) => !['lines', 'family', 'unit'].includes(part));
export const catalogOf = (locale) => Object.assign({}, ...spoken.map((part) => sectionsOf(locale, part)));
export const wordsFor = (locale) => speak(locale, catalogOf(locale));
export const pathTo = (locale, route) => (locale === 'en' || !hasPage(locale, route) ? route : `/${locale}${route}`);
