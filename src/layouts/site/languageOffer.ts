import { preferredLocale } from '../../browser/preferredLocale';
import { DEFAULT_LOCALE } from '../../i18n';
import { records } from '../../storage/registry';

/** Offers an English page in the language that the browser prefers. It does so once, and never redirects. */
export function offerLanguage(): void {
  const [preferred, { lang }] = [preferredLocale(), document.documentElement];
  if (preferred === DEFAULT_LOCALE || records.language.read().isOffered) return;
  const link = document.querySelector<HTMLAnchorElement>(`a[data-offer][hreflang=${preferred}]`);
  const offer = document.getElementById('language-offer');
  const canOffer = lang === DEFAULT_LOCALE && link && offer;
  // Someone who has found their language, and then asks for English, means it.
  if (canOffer || lang === preferred) records.language.update(() => ({ isOffered: true }));
  if (!canOffer) return;
  offer.prepend(Object.assign(link.cloneNode() as HTMLAnchorElement, { textContent: link.dataset.offer, dir: 'auto' }));
  offer.querySelector('button')?.addEventListener('click', () => offer.remove());
  offer.hidden = false;
}
