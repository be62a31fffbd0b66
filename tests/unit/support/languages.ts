import { LOCALES, hasPage } from '../../../src/i18n/locales';

export const localesWith = (route) => LOCALES.filter((locale) => hasPage(locale, route));

/** Those that have every page. */
export const WHOLE_LOCALES = localesWith('/teachers/');

/** Left and right, as patterns. */
export const SIDE_WORDS = {
  en: ['on your left|to the left', 'on your right|to the right'],
  es: ['izquierda', 'derecha'],
  fr: ['gauche', 'droite'],
  pt: ['esquerda', 'direita'],
  de: ['links', 'rechts'],
  ar: ['يسار', 'يمين'],
};
