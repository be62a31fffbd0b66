export function focusBoard(): void {
  document.querySelector<HTMLElement>('#table [data-cell][tabindex="0"]')?.focus({ preventScroll: true });
  showBoard();
}

export function showBoard(): void {
  document.querySelector('#table [data-position]')?.scrollIntoView({ block: 'nearest' });
}

function focusSection(id: string): void {
  const section = document.getElementById(id);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

export const focusReview = (): void => focusSection('review');
export const focusOtherGames = (): void => focusSection('other-games');
