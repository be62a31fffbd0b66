import { effect } from '@preact/signals';
import { address } from '../../browser/address';
import { carryAddressTo } from '../../browser/address/history';

const isInView = (part: Element): boolean => {
  const { top, bottom } = part.getBoundingClientRect();
  return bottom > 60 && top < innerHeight - 60;
};

/** The anchor that the reader has scrolled to. Back at the top of a page, it is the one that they last used. */
function placeInView(): string {
  const parts = scrollY > innerHeight / 2 ? [...document.querySelectorAll('.heading [id], .exercise[id]')] : [];
  const places = parts.filter(isInView).map(({ id }) => `#${id}`);
  return places.includes(address.hash) ? address.hash : (places[0] ?? address.hash);
}

/** Makes the links to this page in other languages lead to just what the reader has on the screen. */
export function followAddress(): void {
  const links = document.querySelectorAll<HTMLAnchorElement>('a[data-offer]');
  effect(() => links.forEach((link) => Object.assign(link, { search: address.search, hash: address.hash })));
  for (const link of links) {
    link.addEventListener('click', () => {
      link.hash = placeInView();
      carryAddressTo(link);
    });
  }
}
