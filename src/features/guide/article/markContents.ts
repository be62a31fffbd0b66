// The contents mark the section that crosses a line near the top of the window.
const reading = new IntersectionObserver(
  (crossings) => {
    const section = crossings.findLast(({ isIntersecting }) => isIntersecting)?.target;
    for (const link of section ? document.querySelectorAll<HTMLAnchorElement>('.contents a') : [])
      link.setAttribute('aria-current', String(link.hash === `#${section?.id}`));
  },
  { rootMargin: '-20% 0px -79%' },
);
for (const section of document.querySelectorAll('.guide > section')) reading.observe(section);
