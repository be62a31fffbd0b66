// `client:house`, for an island that the build draws under the standard rules. It wakes at once if the page may be
// under others. With `client:house="visible"` it also wakes when the reader comes near.
export default (load, { value }, island) => {
  let waking;
  const wake = () => (waking ??= load().then((hydrate) => hydrate()));

  // The page changes height as its parts are redrawn, and would lose the reader's anchor.
  const keepAnchor = () => requestAnimationFrame(() => document.querySelector(':target')?.scrollIntoView());
  if (document.documentElement.classList.contains('default-hidden')) wake().then(keepAnchor);
  // Another tab may save some rules.
  addEventListener('storage', wake);
  if (value !== 'visible') return;
  const near = new IntersectionObserver((seen) => seen.some(({ isIntersecting }) => isIntersecting) && wake(), {
    rootMargin: '300px',
  });
  for (const child of island.children) near.observe(child);
};
