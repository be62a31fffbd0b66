import { focusSection } from '../focusSection';

export function focusBoard(): void {
  document.querySelector<HTMLElement>('#table [data-cell][tabindex="0"]')?.focus({ preventScroll: true });
  showBoard();
}

export function showBoard(): void {
  document.querySelector('#table [data-position]')?.scrollIntoView({ block: 'nearest' });
}

export const focusReview = (): void => focusSection('review');
export const focusOtherGames = (): void => focusSection('other-games');
