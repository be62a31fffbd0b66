export function focusBoard(): void {
  document.querySelector<HTMLElement>('#table [data-cell][tabindex="0"]')?.focus({ preventScroll: true });
  showBoard();
}

export function showBoard(): void {
  document.querySelector('#table [data-position]')?.scrollIntoView({ block: 'nearest' });
}

export function focusReview(): void {
  const review = document.getElementById('review');
  review?.focus({ preventScroll: true });
  review?.scrollIntoView();
}
