/** Shows what `hideDefault.js` has kept out of sight. */
export const showContent = (): void => document.documentElement.classList.remove('default-hidden');
