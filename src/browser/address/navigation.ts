// Leaving the page, and naming other pages.
import { pathTo } from '../../i18n';
import type { Locale } from '../../i18n';

export const replacePage = (href: string): void => location.replace(href);

export const goToPage = (href: string): void => location.assign(href);

export const reloadPage = (): void => location.reload();

/** Follows an anchor at once, as a link would. */
export const jumpTo = (hash: string): void => void (location.hash = hash);

/** The page of this site whose link led here, if one did. */
export const referringPath = (): string | undefined =>
  document.referrer.startsWith(`${location.origin}/`) ? new URL(document.referrer).pathname : undefined;

/** The whole address of a link on this page. */
export const wholeUrl = (href: string): string => new URL(href, location.href).href;

/** A route's whole address on the host that serves this copy, which only the browser knows. */
export const urlOf = (locale: Locale, route: string): string => wholeUrl(pathTo(locale, route));
