/** Shows what `holdBack.js` has kept out of sight. */
export const stopHoldingBack = (): void => document.documentElement.classList.remove('holding-back');
