/** Shows what `hideDefault.js` has hidden. */
export const showContent = (): void => document.documentElement.classList.remove('default-hidden');
