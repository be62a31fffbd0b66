import { pathTo } from '../i18n';
import type { Locale } from '../i18n';

/** A route's whole address on the host that serves this copy, which only the browser knows. */
export const urlOf = (locale: Locale, route: string): string => location.origin + pathTo(locale, route);
